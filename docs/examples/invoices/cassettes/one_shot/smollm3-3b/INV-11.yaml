format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 241
    cached_tokens: 170
    output_tokens: 48
    seconds: 13.315
    cost: 0.0
    recorded_at: '2026-12-29T05:08:02Z'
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
            "content": "Pike Street Locksmiths\nReceipt and invoice 3306\n2026-08-19\n\nCall-out                         $95.00\nTwo deadbolts, fitted           $170.00\nTotal                           $265.00\n\nPAID IN CASH on 2026-08-19."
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
                "content": "{\n  \"seller\": \"Pike Street Locksmiths\",\n  \"number\": \"3306\",\n  \"total\": \"265\",\n  \"currency\": \"USD\",\n  \"due\": \"null\"\n}"
              }
            }
          ],
          "created": 1798520882,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 48,
            "prompt_tokens": 241,
            "total_tokens": 289,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-vr5Es2gaPzrOITkYe28Rzq2OkXp2u3mD",
          "timings": {
            "cache_n": 170,
            "prompt_n": 71,
            "prompt_ms": 3109.699,
            "prompt_per_token_ms": 43.798577464788735,
            "prompt_per_second": 22.831791758623584,
            "predicted_n": 48,
            "predicted_ms": 10199.478,
            "predicted_per_token_ms": 217.01017021276593,
            "predicted_per_second": 4.608078962472393
          }
        }
