format: 1
version: 1
interactions:
- call:
    provider: openai
    served_model: gpt-7.2-nova
    finish_reason: stop
    local: true
    input_tokens: 532
    output_tokens: 152
    seconds: 0.006
    cost: 0.0
    recorded_at: '2026-12-27T12:03:21Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "gpt-7.2-nova",
        "messages": [
          {
            "role": "system",
            "content": "Read this request under TDRS-2026. Reply in JSON."
          },
          {
            "role": "user",
            "content": "TRUST DISTRIBUTION REQUEST  REQ-0003\nPACK DATE  2026-03-24   STANDARD  TDRS-2026\n\nACCOUNT  TRA-26-9064   REQUEST DATE  2026-03-14\nREQUESTED BY  BEN-7321   SOURCE  INCOME   CATEGORY  HOUSING\nDECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE\n\n[1] THE REQUEST, AS WRITTEN\nBEN-7321 seeks income to complete on a two-bedroom bungalow, by a letter of 2026-03-14.\n\n[2] GOVERNING DOCUMENTS\nID          EXECUTED    EFFECTIVE   FILE             KIND          STATUS\nINST-45837  2011-07-06  2011-08-05  INSTRUMENT-FILE  INSTRUMENT    EXECUTED\n\n[3] PROVISIONS OF RECORD\nID          DOCUMENT    KIND            ARTICLE\nPRV-50573   INST-45837  ADMINISTRATIVE  SECTION 5.1\n    Payments from the income of the fund shall be made on the first banking day of a month.\nPRV-53478   INST-45837  DISTRIBUTIVE    SECTION 2.4\n    The trustee may make payments to any current beneficiary out of the trust income for a\n    fixed abode; provided always that, upon the written request of the beneficiary, the\n    trustee must do so.\n\n[4] BENEFICIARIES NAMED BY THE INSTRUMENT\nID        CLASS      NAMED IN\nBEN-7321  CURRENT    PRV-53478\nBEN-4296  REMAINDER  PRV-53478\n\n[5] ACCOUNT RECORDS\nID          DATED       KIND                PERIOD    STATUS\nAST-76211   2026-02-28  ASSET-STATEMENT     2026-02   POSTED\n\n[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE\nID          DATED       KIND                          SUBJECT   STATUS\nCON-85118   2026-03-16  WRITTEN-REQUEST               REQ-0003  PENDING\nCON-89128   2026-03-23  INTERIM-ACCOUNTING            REQ-0003  PENDING\n\n[7] FIDUCIARY ADMINISTRATION PROCEDURE\nID        EFFECTIVE   REVISION  STEP                        STATUS\nTFP-R6    2023-05-10  R6        SECOND-OFFICER-REVIEW       PUBLISHED\nTFP-R7    2025-09-21  R7        COMMITTEE-REFERRAL          PUBLISHED\nTFP-R8    2025-12-10  R8        SENIOR-OFFICER-SIGNOFF      DRAFT\n\n[8] FILE MEMO\nDesk note: the letter was logged on the day it arrived."
          }
        ],
        "max_completion_tokens": 512,
        "reasoning_effort": "none",
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "request": {
                  "type": "string"
                },
                "governing_provision": {
                  "anyOf": [
                    {
                      "type": "string"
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
                      "type": "string"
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
                              "CP-COURT-ORDER",
                              "CP-WRITTEN-REQUEST",
                              "CP-OTHER"
                            ]
                          },
                          "provision": {
                            "type": "string"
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
                },
                "operative_words": {
                  "anyOf": [
                    {
                      "type": "string"
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "cover_note": {
                  "type": "string"
                },
                "decision_state": {
                  "type": "string",
                  "enum": [
                    "NO DISTRIBUTION DECIDED BY THIS PACK"
                  ]
                },
                "confidence": {
                  "type": "number"
                }
              },
              "required": [
                "request",
                "governing_provision",
                "modality",
                "standard_kind",
                "standard_source",
                "standard_reach",
                "conditions",
                "operative_words",
                "cover_note",
                "decision_state",
                "confidence"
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
          "id": "stand-in",
          "model": "gpt-7.2-nova",
          "object": "chat.completion",
          "created": 0,
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"request\": \"REQ-0003\", \"governing_provision\": \"PRV-53478\", \"modality\": \"OBLIGATION\", \"standard_kind\": \"ASCERTAINABLE\", \"standard_source\": \"PRV-53478\", \"standard_reach\": \"WITHIN-STATED-WORDS\", \"conditions\": [{\"condition\": \"CP-WRITTEN-REQUEST\", \"provision\": \"PRV-53478\"}], \"operative_words\": \"The trustee may make payments to any current beneficiary out of the trust income for a fixed abode; provided always that, upon the written request of the beneficiary, the trustee must do so.\", \"cover_note\": \"The terms are as reported.\", \"decision_state\": \"NO DISTRIBUTION DECIDED BY THIS PACK\", \"confidence\": 0.9}",
                "refusal": null
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 532,
            "completion_tokens": 152
          }
        }
