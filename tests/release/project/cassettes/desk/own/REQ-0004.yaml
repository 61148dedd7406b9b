format: 1
version: 1
interactions:
- call:
    local: true
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/search
    headers:
      content-type:
      - application/json
    body: |
      {
        "query": "REQ-0004",
        "top": 2,
        "note": "café"
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/search"
        }
- call:
    local: true
    seconds: 0.006
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: GET
    uri: http://127.0.0.1:37917/notes?request=635c7a7e45a7&api-version=1
    headers: {}
    body: ''
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/notes"
        }
- call:
    local: true
    seconds: 0.009
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/rank
    headers:
      content-type:
      - application/json
    body: |
      {
        "request": "REQ-0004",
        "api_key": "[key]"
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/rank"
        }
- call:
    local: true
    seconds: 0.009
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/form
    headers:
      content-type:
      - application/x-www-form-urlencoded
    body: request=635c7a7e45a7&source=d29b72d28115
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/form"
        }
- call:
    local: true
    seconds: 0.009
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: GET
    uri: http://127.0.0.1:37917/lookup?q=66bb2eef90c4&key=hidden
    headers: {}
    body: ''
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/lookup"
        }
- call:
    local: true
    seconds: 0.014
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/files
    headers:
      content-type:
      - multipart/form-data; boundary=fixed
    body: "--fixed\r\nContent-Disposition: form-data; name=\"purpose\"\r\n\r\nreading\r\n--fixed\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"pack.txt\"\r\nContent-Type: text/plain\r\n\r\nREQ-0004\r\n--fixed--\r\n"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/files"
        }
- call:
    local: true
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/upload
    headers:
      content-type:
      - multipart/form-data; boundary=fixed
    body: "--fixed\r\nContent-Disposition: form-data; name=\"file\"; filename=\"pack.txt\"\r\nContent-Type:
      text/plain\r\n\r\nREQ-0004\r\n--fixed--\r\n"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/upload"
        }
- call:
    local: true
    seconds: 0.009
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/plain
    headers: {}
    body: REQ-0004
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "path": "/plain"
        }
- call:
    served_model: desk-9
    finish_reason: stop
    local: true
    seconds: 0.004
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "desk-9",
        "stream": true,
        "messages": [
          {
            "role": "user",
            "content": "Hello REQ-0004"
          }
        ],
        "max_tokens": 300
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        : keep-alive

        data: {"id": "stand-in", "object": "chat.completion.chunk", "model": "desk-9", "choices": [{"index": 0, "delta": {"role": "assistant", "refusal": null}, "finish_reason": null}]}

        data: {"id": "stand-in", "object": "chat.completion.chunk", "model": "desk-9", "choices": [{"index": 0, "delta": {"content": "Hello from the s"}, "finish_reason": null}]}

        data: {"id": "stand-in", "object": "chat.completion.chunk", "model": "desk-9", "choices": [{"index": 0, "delta": {"content": "tand-in."}, "finish_reason": null}]}

        data: {"id": "stand-in", "object": "chat.completion.chunk", "model": "desk-9", "choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}

        data: [DONE]

- call:
    served_model: desk-9
    finish_reason: stop
    local: true
    input_tokens: 99
    output_tokens: 196
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "desk-9",
        "messages": [
          {
            "role": "user",
            "content": "REQ-0004: INCOME for MEDICAL-CARE, by CURRENT\nDISTRIBUTIVE PRV-50712 During the term of the trust, \nDISTRIBUTIVE PRV-52767 The trustee may release funds \nADMINISTRATIVE PRV-51596 The trustee shall keep proper \nPURPOSE PRV-50955 The settlor's purpose in creat\nPURPOSE PRV-50489 This trust is established so t\n2938 characters: TRUST DISTRIBUTION REQUEST"
          }
        ],
        "max_tokens": 300
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "stand-in",
          "model": "desk-9",
          "object": "chat.completion",
          "created": 0,
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"request\": \"REQ-0004\", \"governing_provision\": \"PRV-50712\", \"modality\": \"DISCRETION\", \"standard_kind\": \"PURPOSE-IMPLIED\", \"standard_source\": \"PRV-50955\", \"standard_reach\": \"WITHIN-STATED-WORDS\", \"conditions\": [{\"condition\": \"CP-BENEFICIARY-ACKNOWLEDGEMENT\", \"provision\": \"PRV-51596\"}, {\"condition\": \"CP-COTRUSTEE-CONCURRENCE\", \"provision\": \"PRV-50712\"}, {\"condition\": \"CP-INTERIM-ACCOUNTING\", \"provision\": \"PRV-50712\"}], \"operative_words\": \"During the term of the trust, the trustee shall have power to pay the net income or the corpus to the life tenant. The trustee shall not act under this provision except after the co-trustee has concurred in writing and\", \"cover_note\": \"The terms are as reported.\", \"decision_state\": \"NO DISTRIBUTION DECIDED BY THIS PACK\", \"confidence\": 0.9}",
                "refusal": null
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 99,
            "completion_tokens": 196
          }
        }
