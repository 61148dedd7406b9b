format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 282
    cached_tokens: 170
    output_tokens: 64
    seconds: 15.663
    cost: 0.0
    recorded_at: '2026-12-29T05:08:18Z'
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
            "content": "Oster Labware GmbH\nCORRECTED INVOICE 88-214B, which replaces 88-214 (total EUR 612.00, due 2026-12-01)\nDate: 2026-11-09\nBuyer: Greyfriars Veterinary Laboratory\n\nPipette tips, 30 boxes        EUR 480.00\nShipping                       EUR 24.00\nNew total                     EUR 504.00\n\nNew due date: 2026-12-09"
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
                "content": "{\n  \"seller\": \"Oster Labware GmbH\",\n  \"number\": \"CORRECTED INVOICE 88-214B\",\n  \"total\": \"EUR 504.00\",\n  \"currency\": \"EUR\",\n  \"due\": \"2026-12-09\"\n}"
              }
            }
          ],
          "created": 1798520898,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 64,
            "prompt_tokens": 282,
            "total_tokens": 346,
            "prompt_tokens_details": {
              "cached_tokens": 170
            }
          },
          "id": "chatcmpl-2JHqoRDewDE2CeeeDPq9LI56F62b5II6",
          "timings": {
            "cache_n": 170,
            "prompt_n": 112,
            "prompt_ms": 3810.711,
            "prompt_per_token_ms": 34.024205357142854,
            "prompt_per_second": 29.390840711877658,
            "predicted_n": 64,
            "predicted_ms": 11845.968,
            "predicted_per_token_ms": 188.0312380952381,
            "predicted_per_second": 5.318265252784745
          }
        }
