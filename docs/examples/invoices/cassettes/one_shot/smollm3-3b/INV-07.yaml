format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 258
    cached_tokens: 170
    output_tokens: 54
    seconds: 19.445
    cost: 0.0
    recorded_at: '2026-12-29T05:06:42Z'
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "You read one invoice, and report what it says.\n\nYour reply is one JSON object, which must hold these keys.\nseller: Which business sent the invoice? Give text.\nnumber: What is the invoice's own number, with no other words? Give text.\ntotal: What does this invoice come to, with tax? Give a number.\ncurrency: In which currency is it billed? Give one of EUR, GBP, USD.\ndue: By when must it be paid, if it is not paid already? Give a date, as YYYY-MM-DD, or null.\nWhere you cannot tell, write \"UNDETERMINED\"."
          },
          {
            "role": "user",
            "content": "Wrenfield Catering\nInvoice WC-309, dated 2026-06-20\nClient: Ashby Rowing Club\n\nRegatta lunch, 80 covers       £1,440.00\nSubtotal                       £1,440.00\nClub discount                   -£144.00\nTotal                          £1,296.00\n\nDue 2026-07-04"
          }
        ],
        "max_tokens": 512,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "seller": {
                  "type": "string"
                },
                "number": {
                  "type": "string"
                },
                "total": {
                  "anyOf": [
                    {
                      "type": "number"
                    },
                    {
                      "type": "string"
                    }
                  ]
                },
                "currency": {
                  "type": "string",
                  "enum": [
                    "EUR",
                    "GBP",
                    "USD",
                    "UNDETERMINED"
                  ]
                },
                "due": {
                  "anyOf": [
                    {
                      "type": "string"
                    },
                    {
                      "type": "null"
                    }
                  ]
                }
              },
              "required": [
                "seller",
                "number",
                "total",
                "currency",
                "due"
              ],
              "additionalProperties": false
            }
          }
        }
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
          "choices": [
            {
              "finish_reason": "stop",
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\n  \"seller\": \"Wrenfield Catering\",\n  \"number\": \"WC-309\",\n  \"total\": \"1296\",\n  \"currency\": \"USD\",\n  \"due\": \"2026-07-04\"\n}"
              }
            }
          ],
          "created": 1798520802,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 54,
            "prompt_tokens": 258,
            "total_tokens": 312,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-G0Z6z1L2VvAVAqD5PfVZsjimSUIGXpJ3",
          "timings": {
            "cache_n": 170,
            "prompt_n": 88,
            "prompt_ms": 3401.564,
            "prompt_per_token_ms": 38.65413636363636,
            "prompt_per_second": 25.870452533011285,
            "predicted_n": 54,
            "predicted_ms": 16022.559,
            "predicted_per_token_ms": 302.31243396226415,
            "predicted_per_second": 3.3078361577573223
          }
        }
