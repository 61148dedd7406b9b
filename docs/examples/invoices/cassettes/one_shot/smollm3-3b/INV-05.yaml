format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 259
    cached_tokens: 170
    output_tokens: 58
    seconds: 15.079
    cost: 0.0
    recorded_at: '2026-12-29T05:06:11Z'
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
            "content": "Atelier Lumen SARL\nFacture / Invoice F-2026-118\nDate: 14 February 2026\nClient: Hotel des Tilleuls\n\n12 brass wall lamps           1.560,00 €\nTVA 20%                         312,00 €\nTotal TTC                     1.872,00 €\n\nPayable by 16 March 2026"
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
                "content": "{\n  \"seller\": \"Atelier Lumen SARL\",\n  \"number\": \"F-2026-118\",\n  \"total\": \"1872\",\n  \"currency\": \"EUR\",\n  \"due\": \"2026-03-16\"\n}"
              }
            }
          ],
          "created": 1798520771,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 58,
            "prompt_tokens": 259,
            "total_tokens": 317,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-fBMHojyARWV5DPlf8Nkl96NEnG9YaSlg",
          "timings": {
            "cache_n": 170,
            "prompt_n": 89,
            "prompt_ms": 4601.4,
            "prompt_per_token_ms": 51.701123595505614,
            "prompt_per_second": 19.34193940974486,
            "predicted_n": 58,
            "predicted_ms": 10469.906,
            "predicted_per_token_ms": 183.6825614035088,
            "predicted_per_second": 5.4441749524780825
          }
        }
