format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 264
    cached_tokens: 170
    output_tokens: 58
    seconds: 19.436
    cost: 0.0
    recorded_at: '2026-12-29T05:07:49Z'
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
            "content": "Sable Ridge Software LLC\nInvoice SR-2026-0415\nDate of issue: 2026-04-15\nSold to: Vantry Cycles BV, Utrecht\n\n25 seats, one year            USD 4,500.00\nTotal                         USD 4,500.00\n(For your records, about EUR 4,140.00.)\n\nDue 2026-05-30"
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
                "content": "{\n  \"seller\": \"Sable Ridge Software LLC\",\n  \"number\": \"SR-2026-0415\",\n  \"total\": \"4500\",\n  \"currency\": \"USD\",\n  \"due\": \"2026-05-30\"\n}"
              }
            }
          ],
          "created": 1798520869,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 58,
            "prompt_tokens": 264,
            "total_tokens": 322,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-u9bP6XheHd2rGTr2wZpANbZXyQTZcikh",
          "timings": {
            "cache_n": 170,
            "prompt_n": 94,
            "prompt_ms": 5540.296,
            "prompt_per_token_ms": 58.93931914893617,
            "prompt_per_second": 16.966602506436477,
            "predicted_n": 58,
            "predicted_ms": 13885.642,
            "predicted_per_token_ms": 243.6077543859649,
            "predicted_per_second": 4.104959641045045
          }
        }
