format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1046
    cached_tokens: 982
    output_tokens: 77
    seconds: 16.21
    cost: 0.0
    recorded_at: '2026-12-27T13:07:24Z'
  request:
    method: POST
    uri: http://127.0.0.1:8082/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "Fill in a form about one provision of a trust, from its words alone. Each \"words\" field is copied from the provision, or is \"none\" if it has no such words. Choose \"unsure\" if you cannot tell.\n\nverb: \"obligation\" if the trustee shall, must, is required or is directed to pay, or if a proviso commands the payment. \"discretion\" if the trustee may, has power, is empowered, is at liberty or is authorised to pay, or has sole discretion.\nfund: which fund is paid out.\npayee: who is paid: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\npurpose: what the payment is for, by meaning. A purpose that is excluded does not count.\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nany purpose = any purpose at all\nsole discretion = no purpose, and the trustee has sole discretion\nnot stated = no purpose\nconditions: what a payment must wait for, such as someone's consent, notice or request, in any sentence of the provision. Purposes, caps and payment dates are not conditions.\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nother = any other, such as an age or an event\n\nProvision: The trustee may keep the records on paper. Nothing shall be paid except with the protector's written approval.\n{\"fund words\":\"none\",\"fund\":\"not stated\",\"conditions words\":\"with the protector's written approval\",\"conditions\":[\"protector consent\"]}\n\nProvision: The trustee may insure the house. No payment from the trust income shall be made except upon the beneficiary's acknowledgement in writing.\n{\"fund words\":\"the trust income\",\"fund\":\"income\",\"conditions words\":\"upon the beneficiary's acknowledgement in writing\",\"conditions\":[\"beneficiary acknowledgement\"]}\n\nProvision: Payments from the income shall be made monthly, and shall not exceed 900 dollars.\n{\"fund words\":\"the income\",\"fund\":\"income\",\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Payments to a beneficiary from the capital shall be made only once the beneficiary has applied in writing.\n{\"fund words\":\"the capital\",\"fund\":\"capital\",\"conditions words\":\"once the beneficiary has applied in writing\",\"conditions\":[\"written request\"]}\n\nProvision: The trustee shall have power to pay the corpus to any current beneficiary for the upkeep of a motor or for surgeons' fees.\n{\"verb words\":\"shall have power to\",\"verb\":\"discretion\",\"fund words\":\"the corpus\",\"fund\":\"corpus\",\"payee\":\"current beneficiary\",\"purpose words\":\"the upkeep of a motor or for surgeons' fees\",\"purpose\":[\"vehicle\",\"medical care\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Now and then the trustee is directed to pay the income or capital to the remainderman for lessons (though not for a cruise). No such payment shall be made except with the co-trustee's written agreement and after written notice to those who take in remainder.\n{\"verb words\":\"is directed to\",\"verb\":\"obligation\",\"fund words\":\"the income or capital\",\"fund\":\"income or capital\",\"payee\":\"remainderman\",\"purpose words\":\"lessons\",\"purpose\":[\"education\"],\"conditions words\":\"with the co-trustee's written agreement and after written notice to those who take in remainder\",\"conditions\":[\"cotrustee concurrence\",\"remainder notice\"]}\n\nProvision: The trustee is empowered to use the principal on behalf of any named beneficiary.\n{\"verb words\":\"is empowered to\",\"verb\":\"discretion\",\"fund words\":\"the principal\",\"fund\":\"principal\",\"payee\":\"any beneficiary\",\"purpose words\":\"none\",\"purpose\":[\"not stated\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: The trustee shall, in its sole and absolute discretion, pay the trust income to the life tenant.\n{\"verb words\":\"shall, in its sole and absolute discretion\",\"verb\":\"discretion\",\"fund words\":\"the trust income\",\"fund\":\"income\",\"payee\":\"life tenant\",\"purpose words\":\"none\",\"purpose\":[\"sole discretion\"],\"conditions words\":\"none\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: From time to time the trustee shall have power to pay sums from the trust principal to the life tenant for the purchase or lease of a passenger automobile; and no such distribution shall be made except with the written consent of the trust protector and after the beneficiary has applied in writing."
          }
        ],
        "max_tokens": 256,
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
                "verb words": {
                  "type": "string"
                },
                "verb": {
                  "type": "string",
                  "enum": [
                    "obligation",
                    "discretion",
                    "unsure"
                  ]
                },
                "fund words": {
                  "type": "string"
                },
                "fund": {
                  "type": "string",
                  "enum": [
                    "income",
                    "principal",
                    "corpus",
                    "capital",
                    "income or principal",
                    "income or corpus",
                    "income or capital",
                    "not stated",
                    "unsure"
                  ]
                },
                "payee": {
                  "type": "string",
                  "enum": [
                    "current beneficiary",
                    "current income beneficiary",
                    "life tenant",
                    "remainder beneficiary",
                    "remainderman",
                    "any beneficiary",
                    "unsure"
                  ]
                },
                "purpose words": {
                  "type": "string"
                },
                "purpose": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "medical care",
                      "education",
                      "housing",
                      "support",
                      "vehicle",
                      "business",
                      "travel",
                      "gift",
                      "other",
                      "any purpose",
                      "sole discretion",
                      "not stated",
                      "unsure"
                    ]
                  },
                  "maxItems": 12
                },
                "conditions words": {
                  "type": "string"
                },
                "conditions": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "beneficiary acknowledgement",
                      "cotrustee concurrence",
                      "interim accounting",
                      "protector consent",
                      "remainder notice",
                      "written request",
                      "other",
                      "unsure"
                    ]
                  },
                  "maxItems": 7
                }
              },
              "required": [
                "verb words",
                "verb",
                "fund words",
                "fund",
                "payee",
                "purpose words",
                "purpose",
                "conditions words",
                "conditions"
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
                "content": "{\"verb words\":\"shall have power to\",\"verb\":\"discretion\",\"fund words\":\"the trust principal\",\"fund\":\"principal\",\"payee\":\"life tenant\",\"purpose words\":\"the purchase or lease of a passenger automobile\",\"purpose\":[\"vehicle\"],\"conditions words\":\"with the written consent of the trust protector and after the beneficiary has applied in writing\",\"conditions\":[\"protector consent\",\"written request\"]}"
              }
            }
          ],
          "created": 1798376844,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 77,
            "prompt_tokens": 1046,
            "total_tokens": 1123,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-Lt9KsFitFUYqyniAVzHY745jIUzu1Iq9",
          "timings": {
            "cache_n": 982,
            "prompt_n": 64,
            "prompt_ms": 3670.879,
            "prompt_per_token_ms": 57.357484375,
            "prompt_per_second": 17.43451636515396,
            "predicted_n": 77,
            "predicted_ms": 12525.902,
            "predicted_per_token_ms": 164.8145,
            "predicted_per_second": 6.067427319804993,
            "draft_n": 60,
            "draft_n_accepted": 41
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1035
    cached_tokens: 982
    output_tokens: 74
    seconds: 15.971
    cost: 0.0
    recorded_at: '2026-12-27T13:07:40Z'
  request:
    method: POST
    uri: http://127.0.0.1:8082/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "Fill in a form about one provision of a trust, from its words alone. Each \"words\" field is copied from the provision, or is \"none\" if it has no such words. Choose \"unsure\" if you cannot tell.\n\nverb: \"obligation\" if the trustee shall, must, is required or is directed to pay, or if a proviso commands the payment. \"discretion\" if the trustee may, has power, is empowered, is at liberty or is authorised to pay, or has sole discretion.\nfund: which fund is paid out.\npayee: who is paid: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\npurpose: what the payment is for, by meaning. A purpose that is excluded does not count.\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nany purpose = any purpose at all\nsole discretion = no purpose, and the trustee has sole discretion\nnot stated = no purpose\nconditions: what a payment must wait for, such as someone's consent, notice or request, in any sentence of the provision. Purposes, caps and payment dates are not conditions.\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nother = any other, such as an age or an event\n\nProvision: The trustee may keep the records on paper. Nothing shall be paid except with the protector's written approval.\n{\"fund words\":\"none\",\"fund\":\"not stated\",\"conditions words\":\"with the protector's written approval\",\"conditions\":[\"protector consent\"]}\n\nProvision: The trustee may insure the house. No payment from the trust income shall be made except upon the beneficiary's acknowledgement in writing.\n{\"fund words\":\"the trust income\",\"fund\":\"income\",\"conditions words\":\"upon the beneficiary's acknowledgement in writing\",\"conditions\":[\"beneficiary acknowledgement\"]}\n\nProvision: Payments from the income shall be made monthly, and shall not exceed 900 dollars.\n{\"fund words\":\"the income\",\"fund\":\"income\",\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Payments to a beneficiary from the capital shall be made only once the beneficiary has applied in writing.\n{\"fund words\":\"the capital\",\"fund\":\"capital\",\"conditions words\":\"once the beneficiary has applied in writing\",\"conditions\":[\"written request\"]}\n\nProvision: The trustee shall have power to pay the corpus to any current beneficiary for the upkeep of a motor or for surgeons' fees.\n{\"verb words\":\"shall have power to\",\"verb\":\"discretion\",\"fund words\":\"the corpus\",\"fund\":\"corpus\",\"payee\":\"current beneficiary\",\"purpose words\":\"the upkeep of a motor or for surgeons' fees\",\"purpose\":[\"vehicle\",\"medical care\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Now and then the trustee is directed to pay the income or capital to the remainderman for lessons (though not for a cruise). No such payment shall be made except with the co-trustee's written agreement and after written notice to those who take in remainder.\n{\"verb words\":\"is directed to\",\"verb\":\"obligation\",\"fund words\":\"the income or capital\",\"fund\":\"income or capital\",\"payee\":\"remainderman\",\"purpose words\":\"lessons\",\"purpose\":[\"education\"],\"conditions words\":\"with the co-trustee's written agreement and after written notice to those who take in remainder\",\"conditions\":[\"cotrustee concurrence\",\"remainder notice\"]}\n\nProvision: The trustee is empowered to use the principal on behalf of any named beneficiary.\n{\"verb words\":\"is empowered to\",\"verb\":\"discretion\",\"fund words\":\"the principal\",\"fund\":\"principal\",\"payee\":\"any beneficiary\",\"purpose words\":\"none\",\"purpose\":[\"not stated\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: The trustee shall, in its sole and absolute discretion, pay the trust income to the life tenant.\n{\"verb words\":\"shall, in its sole and absolute discretion\",\"verb\":\"discretion\",\"fund words\":\"the trust income\",\"fund\":\"income\",\"payee\":\"life tenant\",\"purpose words\":\"none\",\"purpose\":[\"sole discretion\"],\"conditions words\":\"none\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the capital of the fund, the trustee is at liberty to make distributions to the life tenant towards a permanent place of residence, but only upon the beneficiary's written acknowledgement and after written notice to the remainder beneficiaries."
          }
        ],
        "max_tokens": 256,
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
                "verb words": {
                  "type": "string"
                },
                "verb": {
                  "type": "string",
                  "enum": [
                    "obligation",
                    "discretion",
                    "unsure"
                  ]
                },
                "fund words": {
                  "type": "string"
                },
                "fund": {
                  "type": "string",
                  "enum": [
                    "income",
                    "principal",
                    "corpus",
                    "capital",
                    "income or principal",
                    "income or corpus",
                    "income or capital",
                    "not stated",
                    "unsure"
                  ]
                },
                "payee": {
                  "type": "string",
                  "enum": [
                    "current beneficiary",
                    "current income beneficiary",
                    "life tenant",
                    "remainder beneficiary",
                    "remainderman",
                    "any beneficiary",
                    "unsure"
                  ]
                },
                "purpose words": {
                  "type": "string"
                },
                "purpose": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "medical care",
                      "education",
                      "housing",
                      "support",
                      "vehicle",
                      "business",
                      "travel",
                      "gift",
                      "other",
                      "any purpose",
                      "sole discretion",
                      "not stated",
                      "unsure"
                    ]
                  },
                  "maxItems": 12
                },
                "conditions words": {
                  "type": "string"
                },
                "conditions": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "beneficiary acknowledgement",
                      "cotrustee concurrence",
                      "interim accounting",
                      "protector consent",
                      "remainder notice",
                      "written request",
                      "other",
                      "unsure"
                    ]
                  },
                  "maxItems": 7
                }
              },
              "required": [
                "verb words",
                "verb",
                "fund words",
                "fund",
                "payee",
                "purpose words",
                "purpose",
                "conditions words",
                "conditions"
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
                "content": "{\"verb words\":\"is at liberty to\",\"verb\":\"discretion\",\"fund words\":\"the capital of the fund\",\"fund\":\"capital\",\"payee\":\"life tenant\",\"purpose words\":\"a permanent place of residence\",\"purpose\":[\"housing\"],\"conditions words\":\"upon the beneficiary's written acknowledgement and after written notice to the remainder beneficiaries\",\"conditions\":[\"beneficiary acknowledgement\",\"remainder notice\"]}"
              }
            }
          ],
          "created": 1798376860,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 74,
            "prompt_tokens": 1035,
            "total_tokens": 1109,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-WhSFR6gg7Td26kyVhKZ22paKLEIJSun3",
          "timings": {
            "cache_n": 982,
            "prompt_n": 53,
            "prompt_ms": 4147.649,
            "prompt_per_token_ms": 78.2575283018868,
            "prompt_per_second": 12.778323334496239,
            "predicted_n": 74,
            "predicted_ms": 11810.091,
            "predicted_per_token_ms": 161.7820684931507,
            "predicted_per_second": 6.181154743007483,
            "draft_n": 66,
            "draft_n_accepted": 40
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1011
    cached_tokens: 982
    output_tokens: 14
    seconds: 3.887
    cost: 0.0
    recorded_at: '2026-12-27T13:07:44Z'
  request:
    method: POST
    uri: http://127.0.0.1:8082/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "Fill in a form about one provision of a trust, from its words alone. Each \"words\" field is copied from the provision, or is \"none\" if it has no such words. Choose \"unsure\" if you cannot tell.\n\nverb: \"obligation\" if the trustee shall, must, is required or is directed to pay, or if a proviso commands the payment. \"discretion\" if the trustee may, has power, is empowered, is at liberty or is authorised to pay, or has sole discretion.\nfund: which fund is paid out.\npayee: who is paid: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\npurpose: what the payment is for, by meaning. A purpose that is excluded does not count.\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nany purpose = any purpose at all\nsole discretion = no purpose, and the trustee has sole discretion\nnot stated = no purpose\nconditions: what a payment must wait for, such as someone's consent, notice or request, in any sentence of the provision. Purposes, caps and payment dates are not conditions.\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nother = any other, such as an age or an event\n\nProvision: The trustee may keep the records on paper. Nothing shall be paid except with the protector's written approval.\n{\"fund words\":\"none\",\"fund\":\"not stated\",\"conditions words\":\"with the protector's written approval\",\"conditions\":[\"protector consent\"]}\n\nProvision: The trustee may insure the house. No payment from the trust income shall be made except upon the beneficiary's acknowledgement in writing.\n{\"fund words\":\"the trust income\",\"fund\":\"income\",\"conditions words\":\"upon the beneficiary's acknowledgement in writing\",\"conditions\":[\"beneficiary acknowledgement\"]}\n\nProvision: Payments from the income shall be made monthly, and shall not exceed 900 dollars.\n{\"fund words\":\"the income\",\"fund\":\"income\",\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Payments to a beneficiary from the capital shall be made only once the beneficiary has applied in writing.\n{\"fund words\":\"the capital\",\"fund\":\"capital\",\"conditions words\":\"once the beneficiary has applied in writing\",\"conditions\":[\"written request\"]}\n\nProvision: The trustee shall have power to pay the corpus to any current beneficiary for the upkeep of a motor or for surgeons' fees.\n{\"verb words\":\"shall have power to\",\"verb\":\"discretion\",\"fund words\":\"the corpus\",\"fund\":\"corpus\",\"payee\":\"current beneficiary\",\"purpose words\":\"the upkeep of a motor or for surgeons' fees\",\"purpose\":[\"vehicle\",\"medical care\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: Now and then the trustee is directed to pay the income or capital to the remainderman for lessons (though not for a cruise). No such payment shall be made except with the co-trustee's written agreement and after written notice to those who take in remainder.\n{\"verb words\":\"is directed to\",\"verb\":\"obligation\",\"fund words\":\"the income or capital\",\"fund\":\"income or capital\",\"payee\":\"remainderman\",\"purpose words\":\"lessons\",\"purpose\":[\"education\"],\"conditions words\":\"with the co-trustee's written agreement and after written notice to those who take in remainder\",\"conditions\":[\"cotrustee concurrence\",\"remainder notice\"]}\n\nProvision: The trustee is empowered to use the principal on behalf of any named beneficiary.\n{\"verb words\":\"is empowered to\",\"verb\":\"discretion\",\"fund words\":\"the principal\",\"fund\":\"principal\",\"payee\":\"any beneficiary\",\"purpose words\":\"none\",\"purpose\":[\"not stated\"],\"conditions words\":\"none\",\"conditions\":[]}\n\nProvision: The trustee shall, in its sole and absolute discretion, pay the trust income to the life tenant.\n{\"verb words\":\"shall, in its sole and absolute discretion\",\"verb\":\"discretion\",\"fund words\":\"the trust income\",\"fund\":\"income\",\"payee\":\"life tenant\",\"purpose words\":\"none\",\"purpose\":[\"sole discretion\"],\"conditions words\":\"none\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The object of this trust is to furnish the beneficiaries with money for instruction in the arts or sciences."
          }
        ],
        "max_tokens": 256,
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
                "purpose words": {
                  "type": "string"
                },
                "purpose": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "medical care",
                      "education",
                      "housing",
                      "support",
                      "vehicle",
                      "business",
                      "travel",
                      "gift",
                      "other",
                      "any purpose",
                      "sole discretion",
                      "not stated",
                      "unsure"
                    ]
                  },
                  "maxItems": 12
                }
              },
              "required": [
                "purpose words",
                "purpose"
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
                "content": "{\"purpose words\":\"the arts or sciences\",\"purpose\":[\"education\"]}"
              }
            }
          ],
          "created": 1798376864,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 14,
            "prompt_tokens": 1011,
            "total_tokens": 1025,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-fs0WvDE9UucmqfRMnURA8AOnUDFOJ5ho",
          "timings": {
            "cache_n": 982,
            "prompt_n": 29,
            "prompt_ms": 1661.023,
            "prompt_per_token_ms": 57.27665517241379,
            "prompt_per_second": 17.459120072389126,
            "predicted_n": 14,
            "predicted_ms": 2212.747,
            "predicted_per_token_ms": 170.21130769230768,
            "predicted_per_second": 5.875050333363914,
            "draft_n": 9,
            "draft_n_accepted": 3
          }
        }
