format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 253
    cached_tokens: 170
    output_tokens: 52
    seconds: 13.135
    cost: 0.0
    recorded_at: '2026-12-29T05:05:45Z'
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
            "content": "Kestrel Cloud Services\nInvoice KCS-5530\n2026-01-31\nFor: Pembury Analytics\n\nStorage, January             EUR 212.00\nCompute, January             EUR 488.00\nTotal                        EUR 700.00\n\nThis amount was charged to your card. Nothing further is payable, so there is no due date."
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
                "content": "{\n  \"seller\": \"Kestrel Cloud Services\",\n  \"number\": \"KCS-5530\",\n  \"total\": \"700.00\",\n  \"currency\": \"EUR\",\n  \"due\": \"null\"\n}"
              }
            }
          ],
          "created": 1798520745,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 52,
            "prompt_tokens": 253,
            "total_tokens": 305,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-JsKBDzde4yxf6SjWYAHCz4VsXJZiaZwp",
          "timings": {
            "cache_n": 170,
            "prompt_n": 83,
            "prompt_ms": 4725.427,
            "prompt_per_token_ms": 56.932855421686746,
            "prompt_per_second": 17.564550251225974,
            "predicted_n": 52,
            "predicted_ms": 8392.053,
            "predicted_per_token_ms": 164.5500588235294,
            "predicted_per_second": 6.077178015915772
          }
        }
