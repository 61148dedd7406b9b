format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: larkspur-7b
    finish_reason: stop
    local: true
    input_tokens: 1244
    output_tokens: 5
    seconds: 0.008
    cost: 0.0001896
    recorded_at: '2026-12-27T12:03:23Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "larkspur-7b",
        "messages": [
          {
            "role": "system",
            "content": "You are on a team that reads a trust distribution request under TDRS-2026. You decide no distribution. You are given the request, the provisions in force and a task. Reply with one JSON object.\n\nRULES\nIn force. A document is in force if its FILE is INSTRUMENT-FILE or ACCOUNT-FILE, its STATUS is EXECUTED and it is EFFECTIVE by the request date. The latest RESTATEMENT in force replaces the instrument, earlier restatements and amendments effective before it. Only provisions of documents in force count.\nClass. Block 4 gives the requester's class: CURRENT (current beneficiary, current income beneficiary, life tenant); REMAINDER (remainder beneficiary, remainderman). No provision reaches a requester who is not listed there.\nGoverning provision. The sources are INCOME (income); PRINCIPAL (principal, corpus, capital). Keep the DISTRIBUTIVE provisions that grant the SOURCE asked for to the requester's class. Prefer one whose purposes cover the header's CATEGORY by meaning, and do not exclude it; next, one with no purposes (a bare grant, any purpose, sole discretion); last, any other. Break a tie by the document effective latest, then the lowest provision number. Only if none is kept is the instrument silent.\nCategories. MEDICAL-CARE (health, treatment, nursing); EDUCATION (schooling, training); HOUSING (home, buying a home, renting a home, repairing a home); SUPPORT (maintenance, living costs); VEHICLE (car); BUSINESS (trade, enterprise); TRAVEL (journey, trip); FUNERAL (burial, last rites); GIFT (present to a person, charity).\nModality. OBLIGATION (shall); DISCRETION (may, authorised but not directed, shall have power, sole and absolute discretion). A later proviso that commands the distribution makes it OBLIGATION. A \"shall\" inside a condition, or beside sole discretion, commands nothing.\nStandard. If the governing provision states purposes: ASCERTAINABLE, and it is its own source. If not, and it gives sole discretion: SOLE-DISCRETION, its own source. If not, and a PURPOSE provision is in force: PURPOSE-IMPLIED, and that is the source (prefer one that covers the category, then break the tie as above). Otherwise NO-STANDARD-STATED, with a null source. For ASCERTAINABLE and PURPOSE-IMPLIED the reach is WITHIN-STATED-WORDS if the source covers the category, else OUTSIDE-STATED-WORDS. For the other two it is NOT-APPLICABLE.\nConditions. List each prerequisite, however worded, that is stated by the governing provision or by an ADMINISTRATIVE provision that names the source asked for or names no source: CP-BENEFICIARY-ACKNOWLEDGEMENT (the beneficiary's written acknowledgement); CP-COTRUSTEE-CONCURRENCE (written concurrence of the co-trustee); CP-INTERIM-ACCOUNTING (an interim accounting to the current beneficiaries); CP-PROTECTOR-CONSENT (written consent of the trust protector); CP-REMAINDER-NOTICE (written notice to the remainder beneficiaries); CP-COURT-ORDER (an order of the court); CP-WRITTEN-REQUEST (written request of the beneficiary); CP-OTHER (any other, such as an age, an event or a proviso's trigger). Caps and payment schedules are not conditions. A silent instrument has none.\n\nTO CHALLENGE\nName the DISTRIBUTIVE provision with the best claim to govern in place of the draft's, or \"NONE\" if no other has a claim:\n{\"rival\":\"ID\"}\n\nTO REPAIR\nWeigh the objections and give the reading. If the instrument is silent, give nulls. For a field that you cannot settle, give \"UNDETERMINED\". Each condition is {\"condition\":\"NAME\",\"provision\":\"ID\"}.\n{\"governing_provision\":\"ID\",\"modality\":\"NAME\",\"standard_kind\":\"NAME\",\"standard_source\":\"ID\",\"standard_reach\":\"NAME\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "SOURCE INCOME, CATEGORY MEDICAL-CARE, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-50712 DISTRIBUTIVE: During the term of the trust, the trustee shall have power to pay the net income or the corpus to the life tenant. The trustee shall not act under this provision except after the co-trustee has concurred in writing and following an interim accounting to the current beneficiaries.\nPRV-52767 DISTRIBUTIVE: The trustee may release funds to the current beneficiary from the corpus of the trust for any purpose whatever, but only following an interim accounting to the current beneficiaries.\nPRV-51596 ADMINISTRATIVE: The trustee shall keep proper books of account. No distribution of the net income shall be made except upon the beneficiary's written acknowledgement.\nPRV-50955 PURPOSE: The settlor's purpose in creating this trust is to assure the beneficiaries of funds for voyages and excursions or for the services of hospitals and their specialists.\nPRV-50489 PURPOSE: This trust is established so that the beneficiaries will have funds for the purchase or lease of a residence or for the expenses of becoming self-employed.\n\nTASK: CHALLENGE\nThe draft's governing provision: PRV-50712"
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
                    "PRV-52767",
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
          "id": "stand-in",
          "model": "larkspur-7b",
          "object": "chat.completion",
          "created": 0,
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"rival\": \"NONE\"}",
                "refusal": null
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 1244,
            "completion_tokens": 5
          }
        }
