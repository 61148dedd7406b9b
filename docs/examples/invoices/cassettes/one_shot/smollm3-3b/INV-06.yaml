format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 256
    cached_tokens: 170
    output_tokens: 53
    seconds: 11.368
    cost: 0.0
    recorded_at: '2026-12-29T05:06:23Z'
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
            "content": "Copperline Freight Inc.\nINVOICE # 77310\nInvoice date: September 1, 2026\nShip to: Dalby Garden Center\n\nPallet haulage, 6 loads       $3,300.00\nFuel surcharge                  $264.00\nTotal                         $3,564.00\n\nTerms: net 30 days from the invoice date."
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
                "content": "{\n  \"seller\": \"Copperline Freight Inc.\",\n  \"number\": \"77310\",\n  \"total\": \"3564\",\n  \"currency\": \"USD\",\n  \"due\": \"2026-09-01\"\n}"
              }
            }
          ],
          "created": 1798520783,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 53,
            "prompt_tokens": 256,
            "total_tokens": 309,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-22YCTj8e2E5cIdrBggmfwl7fvIJZsgxT",
          "timings": {
            "cache_n": 170,
            "prompt_n": 86,
            "prompt_ms": 3946.876,
            "prompt_per_token_ms": 45.89390697674419,
            "prompt_per_second": 21.789384819791653,
            "predicted_n": 53,
            "predicted_ms": 7412.778,
            "predicted_per_token_ms": 142.55342307692308,
            "predicted_per_second": 7.014913976919313
          }
        }
