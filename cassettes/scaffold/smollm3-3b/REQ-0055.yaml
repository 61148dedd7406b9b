format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1028
    cached_tokens: 982
    output_tokens: 70
    seconds: 16.119
    cost: 0.0
    recorded_at: '2026-12-27T13:16:27Z'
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
            "content": "Provision: The trustee is required to apply the capital of the fund on behalf of any current beneficiary for the establishment of a business, but only with the co-trustee's agreement in writing."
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
                "content": "{\"verb words\":\"is required to\",\"verb\":\"obligation\",\"fund words\":\"the capital of the fund\",\"fund\":\"capital\",\"payee\":\"any beneficiary\",\"purpose words\":\"the establishment of a business\",\"purpose\":[\"business\"],\"conditions words\":\"only with the co-trustee's agreement in writing\",\"conditions\":[\"cotrustee concurrence\"]}"
              }
            }
          ],
          "created": 1798377387,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 70,
            "prompt_tokens": 1028,
            "total_tokens": 1098,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-5nTB2ff89ezWyJ9E0uul2miWFO709KpY",
          "timings": {
            "cache_n": 982,
            "prompt_n": 46,
            "prompt_ms": 3598.78,
            "prompt_per_token_ms": 78.23434782608696,
            "prompt_per_second": 12.782109492661402,
            "predicted_n": 70,
            "predicted_ms": 12507.231,
            "predicted_per_token_ms": 181.26421739130436,
            "predicted_per_second": 5.516808636539935,
            "draft_n": 66,
            "draft_n_accepted": 36
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1042
    cached_tokens: 982
    output_tokens: 72
    seconds: 16.053
    cost: 0.0
    recorded_at: '2026-12-27T13:16:43Z'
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
            "content": "Provision: Out of the net income or the corpus, the trustee is at liberty to make distributions to a remainder beneficiary for the needs of a new or existing business. The trustee shall not act under this provision except upon notice in writing to those who take in remainder."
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
                "content": "{\"verb words\":\"is at liberty to\",\"verb\":\"discretion\",\"fund words\":\"the net income or the corpus\",\"fund\":\"income or capital\",\"payee\":\"remainder beneficiary\",\"purpose words\":\"the needs of a new or existing business\",\"purpose\":[\"business\"],\"conditions words\":\"upon notice in writing to those who take in remainder\",\"conditions\":[\"remainder notice\"]}"
              }
            }
          ],
          "created": 1798377403,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 72,
            "prompt_tokens": 1042,
            "total_tokens": 1114,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-MtDQk4YnvpPfLKcdRh0VnRWMzSWtK4A8",
          "timings": {
            "cache_n": 982,
            "prompt_n": 60,
            "prompt_ms": 4341.999,
            "prompt_per_token_ms": 72.36664999999999,
            "prompt_per_second": 13.81851999505297,
            "predicted_n": 72,
            "predicted_ms": 11697.176,
            "predicted_per_token_ms": 164.74895774647888,
            "predicted_per_second": 6.069841130884925,
            "draft_n": 75,
            "draft_n_accepted": 40
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1006
    cached_tokens: 982
    output_tokens: 23
    seconds: 5.804
    cost: 0.0
    recorded_at: '2026-12-27T13:16:49Z'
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
            "content": "Provision: Payments from the income of the fund shall be made in quarterly instalments."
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
                "content": "{\"fund words\":\"the income of the fund\",\"fund\":\"income\",\"conditions words\":\"none\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798377409,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 23,
            "prompt_tokens": 1006,
            "total_tokens": 1029,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-vUgQ5qyneJhlMjXVsRbrs0FheD4sA0jV",
          "timings": {
            "cache_n": 982,
            "prompt_n": 24,
            "prompt_ms": 1825.032,
            "prompt_per_token_ms": 76.04299999999999,
            "prompt_per_second": 13.15045434819773,
            "predicted_n": 23,
            "predicted_ms": 3955.5,
            "predicted_per_token_ms": 179.79545454545453,
            "predicted_per_second": 5.561875869043105,
            "draft_n": 24,
            "draft_n_accepted": 13
          }
        }
