format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1019
    cached_tokens: 982
    output_tokens: 58
    seconds: 9.418
    cost: 0.0
    recorded_at: '2026-12-27T13:05:40Z'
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
            "content": "Provision: From time to time the trustee is empowered to pay sums from the income or capital to any named beneficiary for travel or for a permanent home."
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
                "content": "{\"verb words\":\"is empowered to\",\"verb\":\"discretion\",\"fund words\":\"the income or capital\",\"fund\":\"income or capital\",\"payee\":\"any beneficiary\",\"purpose words\":\"travel or for a permanent home\",\"purpose\":[\"travel\",\"housing\"],\"conditions words\":\"none\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798376740,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 58,
            "prompt_tokens": 1019,
            "total_tokens": 1077,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-otm86JVMBuVKS9wpte0mj6PU9LNvigJ7",
          "timings": {
            "cache_n": 982,
            "prompt_n": 37,
            "prompt_ms": 1893.644,
            "prompt_per_token_ms": 51.17956756756757,
            "prompt_per_second": 19.5390474661552,
            "predicted_n": 58,
            "predicted_ms": 7514.758,
            "predicted_per_token_ms": 131.8378596491228,
            "predicted_per_second": 7.585074595881863,
            "draft_n": 45,
            "draft_n_accepted": 29
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1001
    cached_tokens: 982
    output_tokens: 20
    seconds: 3.957
    cost: 0.0
    recorded_at: '2026-12-27T13:05:44Z'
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
            "content": "Provision: The trustee may employ agents and custodians."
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
                "content": "{\"fund words\":\"none\",\"fund\":\"not stated\",\"conditions words\":\"none\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798376744,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 20,
            "prompt_tokens": 1001,
            "total_tokens": 1021,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-IQcNZn02sc2cyFn2PLf8qEoxRnLOYIbm",
          "timings": {
            "cache_n": 982,
            "prompt_n": 19,
            "prompt_ms": 1741.986,
            "prompt_per_token_ms": 91.68347368421053,
            "prompt_per_second": 10.907091101765456,
            "predicted_n": 20,
            "predicted_ms": 2204.801,
            "predicted_per_token_ms": 116.04215789473683,
            "predicted_per_second": 8.617557775055436,
            "draft_n": 18,
            "draft_n_accepted": 12
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1009
    cached_tokens: 982
    output_tokens: 31
    seconds: 5.111
    cost: 0.0
    recorded_at: '2026-12-27T13:05:49Z'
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
            "content": "Provision: No distribution shall be made under this trust except with the trust protector's approval in writing."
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
                "content": "{\"fund words\":\"none\",\"fund\":\"not stated\",\"conditions words\":\"except with the trust protector's approval in writing\",\"conditions\":[\"protector consent\"]}"
              }
            }
          ],
          "created": 1798376749,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 31,
            "prompt_tokens": 1009,
            "total_tokens": 1040,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-lauwUIeicMkye6uJPgQ06wJjlzNbjRpa",
          "timings": {
            "cache_n": 982,
            "prompt_n": 27,
            "prompt_ms": 1444.771,
            "prompt_per_token_ms": 53.51003703703704,
            "prompt_per_second": 18.688082748061806,
            "predicted_n": 31,
            "predicted_ms": 3653.943,
            "predicted_per_token_ms": 121.7981,
            "predicted_per_second": 8.210308699396789,
            "draft_n": 27,
            "draft_n_accepted": 15
          }
        }
