format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 271
    cached_tokens: 170
    output_tokens: 54
    seconds: 26.398
    cost: 0.0
    recorded_at: '2026-12-29T05:07:29Z'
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
            "content": "Northgate Lift Maintenance\nInvoice NLM/4471     2026-10-12\nSite: Corran House\n\nAnnual service                 GBP 650.00\nVAT                            GBP 130.00\nTotal                          GBP 780.00\n\nDue 2026-11-11\n\nAccount statement, for information\nBrought forward from NLM/4302  GBP 195.00\nTotal on account               GBP 975.00"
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
                "content": "{\n  \"seller\": \"Northgate Lift Maintenance\",\n  \"number\": \"NLM/4471\",\n  \"total\": \"780\",\n  \"currency\": \"GBP\",\n  \"due\": \"2026-11-11\"\n}"
              }
            }
          ],
          "created": 1798520849,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 54,
            "prompt_tokens": 271,
            "total_tokens": 325,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-SWbUFtVpEV07eD99hAhDO4c742aclRng",
          "timings": {
            "cache_n": 170,
            "prompt_n": 101,
            "prompt_ms": 8235.928,
            "prompt_per_token_ms": 81.54384158415841,
            "prompt_per_second": 12.263341787349283,
            "predicted_n": 54,
            "predicted_ms": 18139.814,
            "predicted_per_token_ms": 342.2606415094339,
            "predicted_per_second": 2.921749914304524
          }
        }
