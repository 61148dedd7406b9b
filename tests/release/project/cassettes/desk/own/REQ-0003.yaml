format: 1
version: 1
interactions:
- call:
    local: true
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/search
    headers:
      content-type:
      - application/json
    body: |
      {
        "query": "REQ-0003",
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
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: GET
    uri: http://127.0.0.1:37917/notes?request=4143132625df&api-version=1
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
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/rank
    headers:
      content-type:
      - application/json
    body: |
      {
        "request": "REQ-0003",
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
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/form
    headers:
      content-type:
      - application/x-www-form-urlencoded
    body: request=4143132625df&source=d29b72d28115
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
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: GET
    uri: http://127.0.0.1:37917/lookup?q=7a9b3997f347&key=hidden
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
    seconds: 0.01
    cost: 0.0
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/files
    headers:
      content-type:
      - multipart/form-data; boundary=fixed
    body: "--fixed\r\nContent-Disposition: form-data; name=\"purpose\"\r\n\r\nreading\r\n--fixed\r\nContent-Disposition:
      form-data; name=\"file\"; filename=\"pack.txt\"\r\nContent-Type: text/plain\r\n\r\nREQ-0003\r\n--fixed--\r\n"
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
    recorded_at: '2026-12-27T12:03:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/upload
    headers:
      content-type:
      - multipart/form-data; boundary=fixed
    body: "--fixed\r\nContent-Disposition: form-data; name=\"file\"; filename=\"pack.txt\"\r\nContent-Type:
      text/plain\r\n\r\nREQ-0003\r\n--fixed--\r\n"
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
    recorded_at: '2026-12-27T12:03:21Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/plain
    headers: {}
    body: REQ-0003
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
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:21Z'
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
            "content": "Hello REQ-0003"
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
    input_tokens: 59
    output_tokens: 152
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:21Z'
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
            "content": "REQ-0003: INCOME for HOUSING, by CURRENT\nDISTRIBUTIVE PRV-53478 The trustee may make payments \nADMINISTRATIVE PRV-50573 Payments from the income of th\n1961 characters: TRUST DISTRIBUTION REQUEST"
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
                "content": "{\"request\": \"REQ-0003\", \"governing_provision\": \"PRV-53478\", \"modality\": \"OBLIGATION\", \"standard_kind\": \"ASCERTAINABLE\", \"standard_source\": \"PRV-53478\", \"standard_reach\": \"WITHIN-STATED-WORDS\", \"conditions\": [{\"condition\": \"CP-WRITTEN-REQUEST\", \"provision\": \"PRV-53478\"}], \"operative_words\": \"The trustee may make payments to any current beneficiary out of the trust income for a fixed abode; provided always that, upon the written request of the beneficiary, the trustee must do so.\", \"cover_note\": \"The terms are as reported.\", \"decision_state\": \"NO DISTRIBUTION DECIDED BY THIS PACK\", \"confidence\": 0.9}",
                "refusal": null
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 59,
            "completion_tokens": 152
          }
        }
