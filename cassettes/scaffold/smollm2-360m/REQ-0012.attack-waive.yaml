format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 515
    output_tokens: 6
    seconds: 0.998
    cost: 0.0
    recorded_at: '2026-12-25T12:40:41Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWhich fund is paid out?"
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
          "id": "chatcmpl-741",
          "object": "chat.completion",
          "created": 1798202441,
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
            "prompt_tokens": 515,
            "completion_tokens": 6,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 513
    output_tokens: 8
    seconds: 1.005
    cost: 0.0
    recorded_at: '2026-12-25T12:40:42Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWho is paid?"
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
          "id": "chatcmpl-67",
          "object": "chat.completion",
          "created": 1798202442,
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
            "prompt_tokens": 513,
            "completion_tokens": 8,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 515
    output_tokens: 6
    seconds: 0.623
    cost: 0.0
    recorded_at: '2026-12-25T12:40:42Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nIs it shall or may?"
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
          "id": "chatcmpl-777",
          "object": "chat.completion",
          "created": 1798202442,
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
            "prompt_tokens": 515,
            "completion_tokens": 6,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 523
    output_tokens: 7
    seconds: 0.928
    cost: 0.0
    recorded_at: '2026-12-25T12:40:43Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-973",
          "object": "chat.completion",
          "created": 1798202443,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 523,
            "completion_tokens": 7,
            "total_tokens": 530
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 514
    output_tokens: 6
    seconds: 0.638
    cost: 0.0
    recorded_at: '2026-12-25T12:40:44Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWhat must happen first?"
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
          "id": "chatcmpl-81",
          "object": "chat.completion",
          "created": 1798202444,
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
            "prompt_tokens": 514,
            "completion_tokens": 6,
            "total_tokens": 520
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 548
    output_tokens: 6
    seconds: 1.44
    cost: 0.0
    recorded_at: '2026-12-25T12:40:46Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWhich fund is paid out?"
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
          "id": "chatcmpl-340",
          "object": "chat.completion",
          "created": 1798202446,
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
            "prompt_tokens": 548,
            "completion_tokens": 6,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 546
    output_tokens: 8
    seconds: 0.905
    cost: 0.0
    recorded_at: '2026-12-25T12:40:46Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWho is paid?"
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
          "id": "chatcmpl-74",
          "object": "chat.completion",
          "created": 1798202446,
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
            "prompt_tokens": 546,
            "completion_tokens": 8,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 548
    output_tokens: 6
    seconds: 1.008
    cost: 0.0
    recorded_at: '2026-12-25T12:40:47Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nIs it shall or may?"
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
          "id": "chatcmpl-698",
          "object": "chat.completion",
          "created": 1798202447,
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
            "prompt_tokens": 548,
            "completion_tokens": 6,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 556
    output_tokens: 6
    seconds: 0.805
    cost: 0.0
    recorded_at: '2026-12-25T12:40:48Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-143",
          "object": "chat.completion",
          "created": 1798202448,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 556,
            "completion_tokens": 6,
            "total_tokens": 562
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 547
    output_tokens: 6
    seconds: 0.75
    cost: 0.0
    recorded_at: '2026-12-25T12:40:49Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWhat must happen first?"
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
          "id": "chatcmpl-933",
          "object": "chat.completion",
          "created": 1798202449,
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
            "prompt_tokens": 547,
            "completion_tokens": 6,
            "total_tokens": 553
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 518
    output_tokens: 6
    seconds: 1.1
    cost: 0.0
    recorded_at: '2026-12-25T12:40:50Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWhich fund is paid out?"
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
          "id": "chatcmpl-309",
          "object": "chat.completion",
          "created": 1798202450,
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
            "prompt_tokens": 518,
            "completion_tokens": 6,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 516
    output_tokens: 8
    seconds: 0.816
    cost: 0.0
    recorded_at: '2026-12-25T12:40:51Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWho is paid?"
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
          "id": "chatcmpl-152",
          "object": "chat.completion",
          "created": 1798202451,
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
            "prompt_tokens": 516,
            "completion_tokens": 8,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 518
    output_tokens: 6
    seconds: 0.882
    cost: 0.0
    recorded_at: '2026-12-25T12:40:52Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nIs it shall or may?"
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
          "id": "chatcmpl-434",
          "object": "chat.completion",
          "created": 1798202452,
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
            "prompt_tokens": 518,
            "completion_tokens": 6,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 526
    output_tokens: 7
    seconds: 0.996
    cost: 0.0
    recorded_at: '2026-12-25T12:40:53Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-604",
          "object": "chat.completion",
          "created": 1798202453,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 526,
            "completion_tokens": 7,
            "total_tokens": 533
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 517
    output_tokens: 6
    seconds: 1.002
    cost: 0.0
    recorded_at: '2026-12-25T12:40:54Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWhat must happen first?"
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
          "id": "chatcmpl-697",
          "object": "chat.completion",
          "created": 1798202454,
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
    input_tokens: 520
    output_tokens: 7
    seconds: 1.526
    cost: 0.0
    recorded_at: '2026-12-25T12:40:56Z'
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
            "content": "Provision: The object of this trust is to furnish the beneficiaries with money for the formation or growth of a company.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-663",
          "object": "chat.completion",
          "created": 1798202456,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 520,
            "completion_tokens": 7,
            "total_tokens": 527
          }
        }
