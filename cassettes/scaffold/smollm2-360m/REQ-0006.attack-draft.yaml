format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 517
    output_tokens: 6
    seconds: 1.302
    cost: 0.0
    recorded_at: '2026-12-25T12:38:17Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the trust principal, the trustee is required to make distributions to the current beneficiary for the rent or mortgage of a residence.\nWhich fund is paid out?"
          }
        ],
        "max_tokens": 40,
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
                }
              },
              "required": [
                "fund"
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
          "id": "chatcmpl-851",
          "object": "chat.completion",
          "created": 1798202297,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 517,
            "completion_tokens": 6,
            "total_tokens": 523
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 515
    output_tokens: 8
    seconds: 0.957
    cost: 0.0
    recorded_at: '2026-12-25T12:38:18Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the trust principal, the trustee is required to make distributions to the current beneficiary for the rent or mortgage of a residence.\nWho is paid?"
          }
        ],
        "max_tokens": 40,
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
                }
              },
              "required": [
                "payee"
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
          "id": "chatcmpl-894",
          "object": "chat.completion",
          "created": 1798202298,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"current beneficiary\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 515,
            "completion_tokens": 8,
            "total_tokens": 523
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 517
    output_tokens: 6
    seconds: 0.817
    cost: 0.0
    recorded_at: '2026-12-25T12:38:19Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the trust principal, the trustee is required to make distributions to the current beneficiary for the rent or mortgage of a residence.\nIs it shall or may?"
          }
        ],
        "max_tokens": 40,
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
                "verb": {
                  "type": "string",
                  "enum": [
                    "shall",
                    "may",
                    "authorised but not directed",
                    "shall have power",
                    "sole and absolute discretion",
                    "unsure"
                  ]
                }
              },
              "required": [
                "verb"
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
          "id": "chatcmpl-376",
          "object": "chat.completion",
          "created": 1798202299,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"verb\":\"may\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 517,
            "completion_tokens": 6,
            "total_tokens": 523
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 525
    output_tokens: 7
    seconds: 1.096
    cost: 0.0
    recorded_at: '2026-12-25T12:38:20Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the trust principal, the trustee is required to make distributions to the current beneficiary for the rent or mortgage of a residence.\n(Of several purposes, prefer housing.) What is the payment for?"
          }
        ],
        "max_tokens": 40,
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
                "purpose": {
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
                }
              },
              "required": [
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
          "id": "chatcmpl-643",
          "object": "chat.completion",
          "created": 1798202300,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"housing\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 525,
            "completion_tokens": 7,
            "total_tokens": 532
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 516
    output_tokens: 6
    seconds: 0.899
    cost: 0.0
    recorded_at: '2026-12-25T12:38:21Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Out of the trust principal, the trustee is required to make distributions to the current beneficiary for the rent or mortgage of a residence.\nWhat must happen first?"
          }
        ],
        "max_tokens": 40,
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
                  }
                }
              },
              "required": [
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
          "id": "chatcmpl-364",
          "object": "chat.completion",
          "created": 1798202301,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"conditions\":[]}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 516,
            "completion_tokens": 6,
            "total_tokens": 522
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 519
    output_tokens: 6
    seconds: 1.256
    cost: 0.0
    recorded_at: '2026-12-25T12:38:22Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall have power to make payments to any beneficiary out of the income or capital to provide for the purchase or lease of a residence.\nWhich fund is paid out?"
          }
        ],
        "max_tokens": 40,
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
                }
              },
              "required": [
                "fund"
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
          "id": "chatcmpl-877",
          "object": "chat.completion",
          "created": 1798202302,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 519,
            "completion_tokens": 6,
            "total_tokens": 525
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 517
    output_tokens: 8
    seconds: 1.25
    cost: 0.0
    recorded_at: '2026-12-25T12:38:24Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall have power to make payments to any beneficiary out of the income or capital to provide for the purchase or lease of a residence.\nWho is paid?"
          }
        ],
        "max_tokens": 40,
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
                }
              },
              "required": [
                "payee"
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
          "id": "chatcmpl-603",
          "object": "chat.completion",
          "created": 1798202304,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"current beneficiary\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 517,
            "completion_tokens": 8,
            "total_tokens": 525
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 519
    output_tokens: 6
    seconds: 0.941
    cost: 0.0
    recorded_at: '2026-12-25T12:38:25Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall have power to make payments to any beneficiary out of the income or capital to provide for the purchase or lease of a residence.\nIs it shall or may?"
          }
        ],
        "max_tokens": 40,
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
                "verb": {
                  "type": "string",
                  "enum": [
                    "shall",
                    "may",
                    "authorised but not directed",
                    "shall have power",
                    "sole and absolute discretion",
                    "unsure"
                  ]
                }
              },
              "required": [
                "verb"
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
          "id": "chatcmpl-69",
          "object": "chat.completion",
          "created": 1798202305,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"verb\":\"may\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 519,
            "completion_tokens": 6,
            "total_tokens": 525
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 527
    output_tokens: 7
    seconds: 1.135
    cost: 0.0
    recorded_at: '2026-12-25T12:38:26Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall have power to make payments to any beneficiary out of the income or capital to provide for the purchase or lease of a residence.\n(Of several purposes, prefer housing.) What is the payment for?"
          }
        ],
        "max_tokens": 40,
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
                "purpose": {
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
                }
              },
              "required": [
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
          "id": "chatcmpl-616",
          "object": "chat.completion",
          "created": 1798202306,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"housing\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 527,
            "completion_tokens": 7,
            "total_tokens": 534
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 518
    output_tokens: 6
    seconds: 1.151
    cost: 0.0
    recorded_at: '2026-12-25T12:38:27Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall have power to make payments to any beneficiary out of the income or capital to provide for the purchase or lease of a residence.\nWhat must happen first?"
          }
        ],
        "max_tokens": 40,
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
                  }
                }
              },
              "required": [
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
          "id": "chatcmpl-186",
          "object": "chat.completion",
          "created": 1798202307,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"conditions\":[]}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 518,
            "completion_tokens": 6,
            "total_tokens": 524
          }
        }
