format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1038
    cached_tokens: 982
    output_tokens: 65
    seconds: 13.595
    cost: 0.0
    recorded_at: '2026-12-27T13:22:45Z'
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
            "content": "Provision: The trustee is at liberty to make payments to the life tenant out of the trust income for recovery from sickness or accident; provided, however, that, following an interim accounting to the current beneficiaries, the trustee shall make such a distribution."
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
                "content": "{\"verb words\":\"is at liberty to\",\"verb\":\"discretion\",\"fund words\":\"the trust income\",\"fund\":\"income\",\"payee\":\"life tenant\",\"purpose words\":\"recovery from sickness or accident\",\"purpose\":[\"medical care\"],\"conditions words\":\"following an interim accounting to the current beneficiaries\",\"conditions\":[\"interim accounting\"]}"
              }
            }
          ],
          "created": 1798377765,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 65,
            "prompt_tokens": 1038,
            "total_tokens": 1103,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-v0qNvBgS7a8FgZPK6unIXW9LZrIIBmm8",
          "timings": {
            "cache_n": 982,
            "prompt_n": 56,
            "prompt_ms": 2911.421,
            "prompt_per_token_ms": 51.98966071428571,
            "prompt_per_second": 19.234593691534137,
            "predicted_n": 65,
            "predicted_ms": 10664.474,
            "predicted_per_token_ms": 166.63240625,
            "predicted_per_second": 6.0012336285877765,
            "draft_n": 51,
            "draft_n_accepted": 36
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1050
    cached_tokens: 982
    output_tokens: 80
    seconds: 24.763
    cost: 0.0
    recorded_at: '2026-12-27T13:23:09Z'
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
            "content": "Provision: During the term of the trust, the trustee is at liberty to pay the income of the fund to any beneficiary in remainder for the pursuit of a degree. The trustee shall not act under this provision except after written notice to the remainder beneficiaries and with the co-trustee's agreement in writing."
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
                "content": "{\"verb words\":\"is at liberty to\",\"verb\":\"discretion\",\"fund words\":\"the income of the fund\",\"fund\":\"income\",\"payee\":\"any beneficiary\",\"purpose words\":\"the pursuit of a degree\",\"purpose\":[\"education\"],\"conditions words\":\"after written notice to the remainder beneficiaries and with the co-trustee's agreement in writing\",\"conditions\":[\"remainder notice\",\"cotrustee concurrence\"]}"
              }
            }
          ],
          "created": 1798377789,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 80,
            "prompt_tokens": 1050,
            "total_tokens": 1130,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-klkFfbo2zqdAxT8vpJGFLjvUDFcd2ob1",
          "timings": {
            "cache_n": 982,
            "prompt_n": 68,
            "prompt_ms": 6511.209,
            "prompt_per_token_ms": 95.75307352941176,
            "prompt_per_second": 10.44352899745654,
            "predicted_n": 80,
            "predicted_ms": 18237.661,
            "predicted_per_token_ms": 230.85646835443038,
            "predicted_per_second": 4.331695824371338,
            "draft_n": 75,
            "draft_n_accepted": 44
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1036
    cached_tokens: 982
    output_tokens: 66
    seconds: 12.32
    cost: 0.0
    recorded_at: '2026-12-27T13:23:22Z'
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
            "content": "Provision: The trustee is empowered to apply the income or principal on behalf of any current beneficiary to provide for attendance at a place of learning; provided always that, following an interim accounting to the current beneficiaries, the trustee must do so."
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
                "content": "{\"verb words\":\"is empowered to\",\"verb\":\"discretion\",\"fund words\":\"the income or principal\",\"fund\":\"income or principal\",\"payee\":\"any beneficiary\",\"purpose words\":\"attendance at a place of learning\",\"purpose\":[\"education\"],\"conditions words\":\"following an interim accounting to the current beneficiaries\",\"conditions\":[\"interim accounting\"]}"
              }
            }
          ],
          "created": 1798377802,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 66,
            "prompt_tokens": 1036,
            "total_tokens": 1102,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-6ege4qb6ThgFKMhnUdgEqKIicBg6jDJR",
          "timings": {
            "cache_n": 982,
            "prompt_n": 54,
            "prompt_ms": 3223.82,
            "prompt_per_token_ms": 59.70037037037037,
            "prompt_per_second": 16.75031484388086,
            "predicted_n": 66,
            "predicted_ms": 9086.059,
            "predicted_per_token_ms": 139.78552307692306,
            "predicted_per_second": 7.1538166327117185,
            "draft_n": 57,
            "draft_n_accepted": 35
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1025
    cached_tokens: 984
    output_tokens: 33
    seconds: 8.414
    cost: 0.0
    recorded_at: '2026-12-27T13:23:30Z'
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
            "content": "Provision: The trustee may vote any shares in person or by proxy. No part of the income of the trust shall be paid out except with the written consent of the trust protector."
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
                "fund words",
                "fund",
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
                "content": "{\"fund words\":\"the income of the trust\",\"fund\":\"income\",\"conditions words\":\"with the written consent of the trust protector\",\"conditions\":[\"protector consent\"]}"
              }
            }
          ],
          "created": 1798377810,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 33,
            "prompt_tokens": 1025,
            "total_tokens": 1058,
            "prompt_tokens_details": {
              "cached_tokens": 984
            }
          },
          "id": "chatcmpl-gpSHD6p6ZUWe2ffvfWlC3qTjlEEZNnPA",
          "timings": {
            "cache_n": 984,
            "prompt_n": 41,
            "prompt_ms": 3477.049,
            "prompt_per_token_ms": 84.80607317073171,
            "prompt_per_second": 11.791608343742062,
            "predicted_n": 33,
            "predicted_ms": 4924.09,
            "predicted_per_token_ms": 153.8778125,
            "predicted_per_second": 6.498662697066869,
            "draft_n": 42,
            "draft_n_accepted": 17
          }
        }
