format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 252
    cached_tokens: 170
    output_tokens: 56
    seconds: 17.563
    cost: 0.0
    recorded_at: '2026-12-29T05:05:32Z'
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
            "content": "Brightwater Print Co.\nInvoice No. BP-1188\nIssued 2026-05-11\nCustomer: Tamarack School Fund\n\nBrochures, 2,000 copies     $1,120.00\nSales tax                      $78.40\nTotal                       $1,198.40\n\nDue 2026-06-10"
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
                "content": "{\n  \"seller\": \"Brightwater Print Co.\",\n  \"number\": \"BP-1188\",\n  \"total\": \"1198.40\",\n  \"currency\": \"USD\",\n  \"due\": \"2026-06-10\"\n}"
              }
            }
          ],
          "created": 1798520732,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 56,
            "prompt_tokens": 252,
            "total_tokens": 308,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-KnTGYm52iGcPv0Q8jcvaNfRbegVeytVT",
          "timings": {
            "cache_n": 170,
            "prompt_n": 82,
            "prompt_ms": 4317.292,
            "prompt_per_token_ms": 52.649902439024395,
            "prompt_per_second": 18.99338752162235,
            "predicted_n": 56,
            "predicted_ms": 13227.093,
            "predicted_per_token_ms": 240.4926,
            "predicted_per_second": 4.158132100530328
          }
        }
