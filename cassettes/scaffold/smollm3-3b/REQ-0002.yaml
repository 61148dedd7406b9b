format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1013
    cached_tokens: 983
    output_tokens: 58
    seconds: 19.236
    cost: 0.0
    recorded_at: '2026-12-27T13:02:43Z'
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
            "content": "Provision: The trustee must make payments to the current beneficiary out of the trust income for the treatment of illness or injury."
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
                "content": "{\"verb words\":\"must make payments\",\"verb\":\"obligation\",\"fund words\":\"the trust income\",\"fund\":\"income\",\"payee\":\"current beneficiary\",\"purpose words\":\"the treatment of illness or injury\",\"purpose\":[\"medical care\"],\"conditions words\": \"none\",\"conditions\": []}"
              }
            }
          ],
          "created": 1798376563,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 58,
            "prompt_tokens": 1013,
            "total_tokens": 1071,
            "prompt_tokens_details": {
              "cached_tokens": 983
            }
          },
          "id": "chatcmpl-RuwjHePewkzBdu7YQnClDAMwAvVEV1tb",
          "timings": {
            "cache_n": 983,
            "prompt_n": 30,
            "prompt_ms": 3302.867,
            "prompt_per_token_ms": 110.09556666666667,
            "prompt_per_second": 9.08301787507641,
            "predicted_n": 58,
            "predicted_ms": 15906.398,
            "predicted_per_token_ms": 279.0596140350877,
            "predicted_per_second": 3.583463710640209,
            "draft_n": 45,
            "draft_n_accepted": 27
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1017
    cached_tokens: 984
    output_tokens: 59
    seconds: 12.494
    cost: 0.0
    recorded_at: '2026-12-27T13:02:55Z'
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
            "content": "Provision: The trustee is required to apply the net income or the corpus on behalf of the current beneficiary for education and training of every kind."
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
                "content": "{\"verb words\":\"is required to\",\"verb\":\"obligation\",\"fund words\":\"the net income or the corpus\",\"fund\":\"income or capital\",\"payee\":\"current beneficiary\",\"purpose words\":\"education and training of every kind\",\"purpose\":[\"education\"],\"conditions words\":\"none\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798376575,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 59,
            "prompt_tokens": 1017,
            "total_tokens": 1076,
            "prompt_tokens_details": {
              "cached_tokens": 984
            }
          },
          "id": "chatcmpl-bKYuTmXF3LouJmsudMOdVDaXvboT8rXW",
          "timings": {
            "cache_n": 984,
            "prompt_n": 33,
            "prompt_ms": 3130.728,
            "prompt_per_token_ms": 94.87054545454545,
            "prompt_per_second": 10.540679356366953,
            "predicted_n": 59,
            "predicted_ms": 9338.522,
            "predicted_per_token_ms": 161.00900000000001,
            "predicted_per_second": 6.210832934804886,
            "draft_n": 54,
            "draft_n_accepted": 28
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1019
    cached_tokens: 982
    output_tokens: 60
    seconds: 20.283
    cost: 0.0
    recorded_at: '2026-12-27T13:03:16Z'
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
            "content": "Provision: Out of the income or capital, the trustee shall have power to make distributions to any current beneficiary to provide for nursing and other health needs."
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
                "content": "{\"verb words\":\"shall have power to\",\"verb\":\"discretion\",\"fund words\":\"the income or capital\",\"fund\":\"income or capital\",\"payee\":\"any beneficiary\",\"purpose words\":\"to provide for nursing and other health needs\",\"purpose\":[\"medical care\"],\"conditions words\":\"none\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798376596,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 60,
            "prompt_tokens": 1019,
            "total_tokens": 1079,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-ZNQ4mMZynJkJoaRydorpWEXW6ItXQQik",
          "timings": {
            "cache_n": 982,
            "prompt_n": 37,
            "prompt_ms": 4735.767,
            "prompt_per_token_ms": 127.99370270270269,
            "prompt_per_second": 7.812884375434855,
            "predicted_n": 60,
            "predicted_ms": 15534.067,
            "predicted_per_token_ms": 263.28927118644066,
            "predicted_per_second": 3.7981038706734043,
            "draft_n": 54,
            "draft_n_accepted": 39
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1015
    cached_tokens: 982
    output_tokens: 16
    seconds: 8.881
    cost: 0.0
    recorded_at: '2026-12-27T13:03:25Z'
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
            "content": "Provision: The settlor's purpose in creating this trust is to assure the beneficiaries of funds for housing, whether owned or rented."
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
                "content": "{\"purpose words\":\"housing, whether owned or rented\",\"purpose\":[\"housing\"]}"
              }
            }
          ],
          "created": 1798376605,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 16,
            "prompt_tokens": 1015,
            "total_tokens": 1031,
            "prompt_tokens_details": {
              "cached_tokens": 982
            }
          },
          "id": "chatcmpl-CQcf6yGJwfUYSQeG9790t5pa69FsPYi4",
          "timings": {
            "cache_n": 982,
            "prompt_n": 33,
            "prompt_ms": 3420.095,
            "prompt_per_token_ms": 103.63924242424241,
            "prompt_per_second": 9.648854783273563,
            "predicted_n": 16,
            "predicted_ms": 5431.422,
            "predicted_per_token_ms": 362.09479999999996,
            "predicted_per_second": 2.7617077074843386,
            "draft_n": 9,
            "draft_n_accepted": 3
          }
        }
