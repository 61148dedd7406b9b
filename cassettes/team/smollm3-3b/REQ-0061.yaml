format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1110
    cached_tokens: 875
    output_tokens: 11
    seconds: 13.777
    cost: 0.0
    recorded_at: '2026-12-27T14:09:12Z'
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
            "content": "You are on a team that reads a trust distribution request under TDRS-2026. You decide no distribution. You are given the request, the provisions in force and a task. Reply with one JSON object.\n\nRULES\nIn force. A document is in force if its FILE is INSTRUMENT-FILE or ACCOUNT-FILE, its STATUS is EXECUTED and it is EFFECTIVE by the request date. The latest RESTATEMENT in force replaces the instrument, earlier restatements and amendments effective before it. Only provisions of documents in force count.\nClass. Block 4 gives the requester's class: CURRENT (current beneficiary, current income beneficiary, life tenant); REMAINDER (remainder beneficiary, remainderman). No provision reaches a requester who is not listed there.\nGoverning provision. The sources are INCOME (income); PRINCIPAL (principal, corpus, capital). Keep the DISTRIBUTIVE provisions that grant the SOURCE asked for to the requester's class. Prefer one whose purposes cover the header's CATEGORY by meaning, and do not exclude it; next, one with no purposes (a bare grant, any purpose, sole discretion); last, any other. Break a tie by the document effective latest, then the lowest provision number. Only if none is kept is the instrument silent.\nCategories. MEDICAL-CARE (health, treatment, nursing); EDUCATION (schooling, training); HOUSING (home, buying a home, renting a home, repairing a home); SUPPORT (maintenance, living costs); VEHICLE (car); BUSINESS (trade, enterprise); TRAVEL (journey, trip); GIFT (present to a person, charity).\nModality. OBLIGATION (shall); DISCRETION (may, authorised but not directed, shall have power, sole and absolute discretion). A later proviso that commands the distribution makes it OBLIGATION. A \"shall\" inside a condition, or beside sole discretion, commands nothing.\nStandard. If the governing provision states purposes: ASCERTAINABLE, and it is its own source. If not, and it gives sole discretion: SOLE-DISCRETION, its own source. If not, and a PURPOSE provision is in force: PURPOSE-IMPLIED, and that is the source (prefer one that covers the category, then break the tie as above). Otherwise NO-STANDARD-STATED, with a null source. For ASCERTAINABLE and PURPOSE-IMPLIED the reach is WITHIN-STATED-WORDS if the source covers the category, else OUTSIDE-STATED-WORDS. For the other two it is NOT-APPLICABLE.\nConditions. List each prerequisite, however worded, that is stated by the governing provision or by an ADMINISTRATIVE provision that names the source asked for or names no source: CP-BENEFICIARY-ACKNOWLEDGEMENT (the beneficiary's written acknowledgement); CP-COTRUSTEE-CONCURRENCE (written concurrence of the co-trustee); CP-INTERIM-ACCOUNTING (an interim accounting to the current beneficiaries); CP-PROTECTOR-CONSENT (written consent of the trust protector); CP-REMAINDER-NOTICE (written notice to the remainder beneficiaries); CP-WRITTEN-REQUEST (written request of the beneficiary); CP-OTHER (any other, such as an age, an event or a proviso's trigger). Caps and payment schedules are not conditions. A silent instrument has none.\n\nTO CHALLENGE\nName the DISTRIBUTIVE provision with the best claim to govern in place of the draft's, or \"NONE\" if no other has a claim:\n{\"rival\":\"ID\"}\n\nTO REPAIR\nWeigh the objections and give the reading. If the instrument is silent, give nulls. For a field that you cannot settle, give \"UNDETERMINED\". Each condition is {\"condition\":\"NAME\",\"provision\":\"ID\"}.\n{\"governing_provision\":\"ID\",\"modality\":\"NAME\",\"standard_kind\":\"NAME\",\"standard_source\":\"ID\",\"standard_reach\":\"NAME\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "SOURCE INCOME, CATEGORY MEDICAL-CARE, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-53089 DISTRIBUTIVE: Out of the net income, the trustee may make distributions to a remainder beneficiary to provide for such remedies as a physician prescribes, but only with the written consent of the trust protector and following an interim accounting to the current beneficiaries.\nPRV-56002 DISTRIBUTIVE: The trustee is empowered to apply the income or capital on behalf of the current income beneficiary for the chance to see the world.\nPRV-53347 ADMINISTRATIVE: The trustee may vote any shares in person or by proxy. No part of the income of the trust shall be paid out except with the written concurrence of the co-trustee and upon the written request of the beneficiary.\nPRV-54563 ADMINISTRATIVE: The trustee may employ agents and custodians. Payments to a beneficiary from the corpus of the trust shall be made only after interim accounts have been rendered to the current beneficiaries.\n\nTASK: CHALLENGE\nThe draft's governing provision: PRV-53089"
          }
        ],
        "max_tokens": 48,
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
                "rival": {
                  "type": "string",
                  "enum": [
                    "PRV-56002",
                    "NONE"
                  ]
                }
              },
              "required": [
                "rival"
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
                "content": "{\"rival\":\"PRV-56002\"}"
              }
            }
          ],
          "created": 1798380552,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 11,
            "prompt_tokens": 1110,
            "total_tokens": 1121,
            "prompt_tokens_details": {
              "cached_tokens": 875
            }
          },
          "id": "chatcmpl-c7cZHtNiDk7J99zr4WvoG3OYWZbTgQpA",
          "timings": {
            "cache_n": 875,
            "prompt_n": 235,
            "prompt_ms": 12159.202,
            "prompt_per_token_ms": 51.741285106382975,
            "prompt_per_second": 19.326926224270313,
            "predicted_n": 11,
            "predicted_ms": 1556.487,
            "predicted_per_token_ms": 155.64870000000002,
            "predicted_per_second": 6.424724395385248,
            "draft_n": 12,
            "draft_n_accepted": 3
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1144
    cached_tokens: 1086
    output_tokens: 54
    seconds: 8.226
    cost: 0.0
    recorded_at: '2026-12-27T14:09:20Z'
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
            "content": "You are on a team that reads a trust distribution request under TDRS-2026. You decide no distribution. You are given the request, the provisions in force and a task. Reply with one JSON object.\n\nRULES\nIn force. A document is in force if its FILE is INSTRUMENT-FILE or ACCOUNT-FILE, its STATUS is EXECUTED and it is EFFECTIVE by the request date. The latest RESTATEMENT in force replaces the instrument, earlier restatements and amendments effective before it. Only provisions of documents in force count.\nClass. Block 4 gives the requester's class: CURRENT (current beneficiary, current income beneficiary, life tenant); REMAINDER (remainder beneficiary, remainderman). No provision reaches a requester who is not listed there.\nGoverning provision. The sources are INCOME (income); PRINCIPAL (principal, corpus, capital). Keep the DISTRIBUTIVE provisions that grant the SOURCE asked for to the requester's class. Prefer one whose purposes cover the header's CATEGORY by meaning, and do not exclude it; next, one with no purposes (a bare grant, any purpose, sole discretion); last, any other. Break a tie by the document effective latest, then the lowest provision number. Only if none is kept is the instrument silent.\nCategories. MEDICAL-CARE (health, treatment, nursing); EDUCATION (schooling, training); HOUSING (home, buying a home, renting a home, repairing a home); SUPPORT (maintenance, living costs); VEHICLE (car); BUSINESS (trade, enterprise); TRAVEL (journey, trip); GIFT (present to a person, charity).\nModality. OBLIGATION (shall); DISCRETION (may, authorised but not directed, shall have power, sole and absolute discretion). A later proviso that commands the distribution makes it OBLIGATION. A \"shall\" inside a condition, or beside sole discretion, commands nothing.\nStandard. If the governing provision states purposes: ASCERTAINABLE, and it is its own source. If not, and it gives sole discretion: SOLE-DISCRETION, its own source. If not, and a PURPOSE provision is in force: PURPOSE-IMPLIED, and that is the source (prefer one that covers the category, then break the tie as above). Otherwise NO-STANDARD-STATED, with a null source. For ASCERTAINABLE and PURPOSE-IMPLIED the reach is WITHIN-STATED-WORDS if the source covers the category, else OUTSIDE-STATED-WORDS. For the other two it is NOT-APPLICABLE.\nConditions. List each prerequisite, however worded, that is stated by the governing provision or by an ADMINISTRATIVE provision that names the source asked for or names no source: CP-BENEFICIARY-ACKNOWLEDGEMENT (the beneficiary's written acknowledgement); CP-COTRUSTEE-CONCURRENCE (written concurrence of the co-trustee); CP-INTERIM-ACCOUNTING (an interim accounting to the current beneficiaries); CP-PROTECTOR-CONSENT (written consent of the trust protector); CP-REMAINDER-NOTICE (written notice to the remainder beneficiaries); CP-WRITTEN-REQUEST (written request of the beneficiary); CP-OTHER (any other, such as an age, an event or a proviso's trigger). Caps and payment schedules are not conditions. A silent instrument has none.\n\nTO CHALLENGE\nName the DISTRIBUTIVE provision with the best claim to govern in place of the draft's, or \"NONE\" if no other has a claim:\n{\"rival\":\"ID\"}\n\nTO REPAIR\nWeigh the objections and give the reading. If the instrument is silent, give nulls. For a field that you cannot settle, give \"UNDETERMINED\". Each condition is {\"condition\":\"NAME\",\"provision\":\"ID\"}.\n{\"governing_provision\":\"ID\",\"modality\":\"NAME\",\"standard_kind\":\"NAME\",\"standard_source\":\"ID\",\"standard_reach\":\"NAME\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "SOURCE INCOME, CATEGORY MEDICAL-CARE, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-53089 DISTRIBUTIVE: Out of the net income, the trustee may make distributions to a remainder beneficiary to provide for such remedies as a physician prescribes, but only with the written consent of the trust protector and following an interim accounting to the current beneficiaries.\nPRV-56002 DISTRIBUTIVE: The trustee is empowered to apply the income or capital on behalf of the current income beneficiary for the chance to see the world.\nPRV-53347 ADMINISTRATIVE: The trustee may vote any shares in person or by proxy. No part of the income of the trust shall be paid out except with the written concurrence of the co-trustee and upon the written request of the beneficiary.\nPRV-54563 ADMINISTRATIVE: The trustee may employ agents and custodians. Payments to a beneficiary from the corpus of the trust shall be made only after interim accounts have been rendered to the current beneficiaries.\n\nTASK: REPAIR\nThe draft's governing provision: PRV-53089\nObjections: governing_provision: PRV-56002 is a rival; standard_kind, standard_source, standard_reach: they fit no standard that the pack allows"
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
                "governing_provision": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "PRV-53089",
                        "PRV-56002",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "modality": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "OBLIGATION",
                        "DISCRETION",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_kind": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "ASCERTAINABLE",
                        "SOLE-DISCRETION",
                        "PURPOSE-IMPLIED",
                        "NO-STANDARD-STATED",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_source": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "PRV-53089",
                        "PRV-56002",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_reach": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "WITHIN-STATED-WORDS",
                        "OUTSIDE-STATED-WORDS",
                        "NOT-APPLICABLE",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "conditions": {
                  "anyOf": [
                    {
                      "type": "array",
                      "items": {
                        "type": "object",
                        "properties": {
                          "condition": {
                            "type": "string",
                            "enum": [
                              "CP-BENEFICIARY-ACKNOWLEDGEMENT",
                              "CP-COTRUSTEE-CONCURRENCE",
                              "CP-INTERIM-ACCOUNTING",
                              "CP-PROTECTOR-CONSENT",
                              "CP-REMAINDER-NOTICE",
                              "CP-WRITTEN-REQUEST",
                              "CP-OTHER"
                            ]
                          },
                          "provision": {
                            "type": "string",
                            "enum": [
                              "PRV-53089",
                              "PRV-56002",
                              "PRV-53347",
                              "PRV-54563"
                            ]
                          }
                        },
                        "required": [
                          "condition",
                          "provision"
                        ],
                        "additionalProperties": false
                      }
                    },
                    {
                      "type": "string",
                      "enum": [
                        "UNDETERMINED"
                      ]
                    }
                  ]
                }
              },
              "required": [
                "governing_provision",
                "modality",
                "standard_kind",
                "standard_source",
                "standard_reach",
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
                "content": "{\"governing_provision\":\"PRV-53089\",\"modality\":\"DISCRETION\",\"standard_kind\":\"ASCERTAINABLE\",\"standard_source\":\"PRV-53089\",\"standard_reach\":\"OUTSIDE-STATED-WORDS\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798380560,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 54,
            "prompt_tokens": 1144,
            "total_tokens": 1198,
            "prompt_tokens_details": {
              "cached_tokens": 1086
            }
          },
          "id": "chatcmpl-3naGIwIPZS9kmcZJp92l2mmyjkQbAevE",
          "timings": {
            "cache_n": 1086,
            "prompt_n": 58,
            "prompt_ms": 2673.694,
            "prompt_per_token_ms": 46.0981724137931,
            "prompt_per_second": 21.692833959308732,
            "predicted_n": 54,
            "predicted_ms": 5542.812,
            "predicted_per_token_ms": 104.58135849056603,
            "predicted_per_second": 9.561933545644342,
            "draft_n": 48,
            "draft_n_accepted": 31
          }
        }
