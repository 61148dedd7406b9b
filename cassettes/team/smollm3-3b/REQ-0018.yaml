format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1017
    cached_tokens: 881
    output_tokens: 11
    seconds: 10.073
    cost: 0.0
    recorded_at: '2026-12-27T13:47:59Z'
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
            "content": "SOURCE PRINCIPAL, CATEGORY VEHICLE, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-59411 DISTRIBUTIVE: The trustee shall have power to make payments to any current beneficiary out of the income of the trust for the purchase or lease of a car.\nPRV-55721 DISTRIBUTIVE: The trustee shall, in its sole and absolute discretion, apply the trust principal on behalf of any named beneficiary.\nPRV-50495 PURPOSE: This trust is established so that the beneficiaries will have funds for housing or for a private car.\n\nTASK: CHALLENGE\nThe draft's governing provision: PRV-55721"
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
                    "PRV-59411",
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
                "content": "{\"rival\":\"PRV-59411\"}"
              }
            }
          ],
          "created": 1798379279,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 11,
            "prompt_tokens": 1017,
            "total_tokens": 1028,
            "prompt_tokens_details": {
              "cached_tokens": 881
            }
          },
          "id": "chatcmpl-HZKVk43I8W9NcEdldwf7fV8InUNx3i88",
          "timings": {
            "cache_n": 881,
            "prompt_n": 136,
            "prompt_ms": 7718.864,
            "prompt_per_token_ms": 56.756352941176466,
            "prompt_per_second": 17.619172976748914,
            "predicted_n": 11,
            "predicted_ms": 2268.712,
            "predicted_per_token_ms": 226.8712,
            "predicted_per_second": 4.407787326024634,
            "draft_n": 12,
            "draft_n_accepted": 1
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1051
    cached_tokens: 993
    output_tokens: 53
    seconds: 10.769
    cost: 0.0
    recorded_at: '2026-12-27T13:48:09Z'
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
            "content": "SOURCE PRINCIPAL, CATEGORY VEHICLE, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-59411 DISTRIBUTIVE: The trustee shall have power to make payments to any current beneficiary out of the income of the trust for the purchase or lease of a car.\nPRV-55721 DISTRIBUTIVE: The trustee shall, in its sole and absolute discretion, apply the trust principal on behalf of any named beneficiary.\nPRV-50495 PURPOSE: This trust is established so that the beneficiaries will have funds for housing or for a private car.\n\nTASK: REPAIR\nThe draft's governing provision: PRV-55721\nObjections: governing_provision: PRV-59411 is a rival; standard_kind, standard_source, standard_reach: they fit no standard that the pack allows"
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
                        "PRV-59411",
                        "PRV-55721",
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
                        "PRV-59411",
                        "PRV-55721",
                        "PRV-50495",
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
                              "PRV-59411",
                              "PRV-55721"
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
                "content": "{\"governing_provision\":\"PRV-59411\",\"modality\":\"OBLIGATION\",\"standard_kind\":\"ASCERTAINABLE\",\"standard_source\":\"PRV-59411\",\"standard_reach\":\"WITHIN-STATED-WORDS\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798379289,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 53,
            "prompt_tokens": 1051,
            "total_tokens": 1104,
            "prompt_tokens_details": {
              "cached_tokens": 993
            }
          },
          "id": "chatcmpl-MuJcNMJ8YU2wybOqcVAGDml1f0IGxOCF",
          "timings": {
            "cache_n": 993,
            "prompt_n": 58,
            "prompt_ms": 4440.939,
            "prompt_per_token_ms": 76.56791379310346,
            "prompt_per_second": 13.060300985895099,
            "predicted_n": 53,
            "predicted_ms": 6316.009,
            "predicted_per_token_ms": 121.46171153846154,
            "predicted_per_second": 8.233047166335577,
            "draft_n": 45,
            "draft_n_accepted": 27
          }
        }
