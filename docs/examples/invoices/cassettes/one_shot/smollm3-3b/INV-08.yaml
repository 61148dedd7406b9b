format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 260
    cached_tokens: 170
    output_tokens: 50
    seconds: 20.626
    cost: 0.0
    recorded_at: '2026-12-29T05:07:03Z'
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
            "content": "Hi,\n\nHere is invoice 58 from Juniper Translation for the manual that you sent on 2026-04-02.\nIt came to 9,400 words at 0.11 euros a word, which makes 1034 euros in all.\nCould you settle it by 2026-05-15? Invoice 51, for 260 euros, has been paid, with thanks."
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
                "content": "{\n  \"seller\": \"Juniper Translation\",\n  \"number\": \"58\",\n  \"total\": \"1034\",\n  \"currency\": \"EUR\",\n  \"due\": \"2026-05-15\"\n}"
              }
            }
          ],
          "created": 1798520823,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 50,
            "prompt_tokens": 260,
            "total_tokens": 310,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-fQJi8grBEqLpOAIAIMucfeJ8OXe6nfwh",
          "timings": {
            "cache_n": 170,
            "prompt_n": 90,
            "prompt_ms": 7200.577,
            "prompt_per_token_ms": 80.00641111111112,
            "prompt_per_second": 12.498998344160473,
            "predicted_n": 50,
            "predicted_ms": 13387.49,
            "predicted_per_token_ms": 273.21408163265306,
            "predicted_per_second": 3.6601334529474907
          }
        }
