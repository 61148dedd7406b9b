format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 262
    cached_tokens: 170
    output_tokens: 54
    seconds: 11.25
    cost: 0.0
    recorded_at: '2026-12-29T05:05:56Z'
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
            "content": "To: Marlow Dental Practice, accounts\nYour order: PO-7731\n\nFrom: Ferris & Dunn Electrical\nOur invoice: 0942, of 6 July 2026\n\nRewiring of surgery two       £2,400.00\nVAT                             £480.00\nAmount of this invoice        £2,880.00\n\nPlease pay by 5 August 2026."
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
                "content": "{\n  \"seller\": \"Ferris & Dunn Electrical\",\n  \"number\": \"0942\",\n  \"total\": \"2880\",\n  \"currency\": \"USD\",\n  \"due\": \"2026-08-05\"\n}"
              }
            }
          ],
          "created": 1798520756,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 54,
            "prompt_tokens": 262,
            "total_tokens": 316,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-FpPPUYXth88Y12nKJi7koVOOdU0SditK",
          "timings": {
            "cache_n": 170,
            "prompt_n": 92,
            "prompt_ms": 3516.437,
            "prompt_per_token_ms": 38.22214130434782,
            "prompt_per_second": 26.162846085398375,
            "predicted_n": 54,
            "predicted_ms": 7718.936,
            "predicted_per_token_ms": 145.64030188679246,
            "predicted_per_second": 6.866231304418122
          }
        }
