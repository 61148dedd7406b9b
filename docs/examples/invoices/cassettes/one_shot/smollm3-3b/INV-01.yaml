format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 274
    cached_tokens: 41
    output_tokens: 62
    seconds: 21.125
    cost: 0.0
    recorded_at: '2026-12-29T05:05:14Z'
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
            "content": "HALDEN TIMBER SUPPLIES LTD\nUnit 4, Saltmarsh Road, Eastwick\n\nINVOICE 20417            Date: 2026-03-02\nBill to: Orchard Lane Joinery\n\n40 oak boards at 18.50        740.00\nDelivery                       35.00\nVAT at 20%                    155.00\nTotal                     GBP 930.00\n\nPayment due: 2026-04-01"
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
                "content": "{\n  \"seller\": \"HALDEN TIMBER SUPPLIES LTD\",\n  \"number\": \"INVOICE 20417\",\n  \"total\": \"GBP 930.00\",\n  \"currency\": \"GBP\",\n  \"due\": \"2026-04-01\"\n}"
              }
            }
          ],
          "created": 1798520714,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 62,
            "prompt_tokens": 274,
            "total_tokens": 336,
            "prompt_tokens_details": {
              "cached_tokens": 41
            }
          },
          "id": "chatcmpl-HVT7DIDTJrpCRkPqng23ABPr36rdymI5",
          "timings": {
            "cache_n": 41,
            "prompt_n": 233,
            "prompt_ms": 8095.292,
            "prompt_per_token_ms": 34.74374248927039,
            "prompt_per_second": 28.78216128584367,
            "predicted_n": 62,
            "predicted_ms": 11701.894,
            "predicted_per_token_ms": 191.83432786885245,
            "predicted_per_second": 5.212831358752694
          }
        }
