format: 1
company: Larkspur Infusion Partners
domain: medical
about: The revenue cycle office of a chain of outpatient infusion centers.
address: 2750 Columbine Terrace, Suite 300, Denver, CO 80222
mail_domain: larkspurinfusion.example
timezone: America/Denver
holidays: [New Year's Day, Martin Luther King Jr. Day, Presidents' Day, Memorial Day, Independence Day, Labor Day,
  Thanksgiving Day, Christmas Day]
theme: clinic
handbook:
  title: Revenue Cycle Procedures
  subtitle: From the referral to the last dollar
  file_name: Revenue Cycle Procedures
  document_id: RC-100
  owner: revenue_director
  approver: cfo
  revisions:
    - Written down for the first time when the third center opened.
    - Drug units and waste given chapters of their own; JZ reporting added.
    - Financial assistance moved from the centers to the central office.
    - Lab rules, payer differences and sign-offs gone over line by line.

roles:
  coo: {title: Chief Operating Officer, team: Executive}
  cfo: {title: Chief Financial Officer, team: Executive}
  revenue_director: {title: Director of Revenue Cycle, team: Revenue Cycle}
  medical_director: {title: Medical Director, team: Clinical}
  nursing_director: {title: Director of Nursing, team: Clinical}
  pharmacy_director: {title: Director of Pharmacy, team: Pharmacy}
  pharmacist: {title: Clinical Pharmacist, team: Pharmacy}
  review_nurse: {title: Utilization Review Nurse, team: Clinical}
  compliance_officer: {title: Compliance Officer, team: Compliance}
  access_manager: {title: Patient Access Manager, team: Revenue Cycle}
  billing_manager: {title: Billing Manager, team: Revenue Cycle}
  contracts_manager: {title: Payer Contracts Manager, team: Revenue Cycle}
  appeals_coordinator: {title: Appeals Coordinator, team: Revenue Cycle}
  intake_supervisor: {title: Intake Supervisor, team: Revenue Cycle}
  operations_lead: {title: Business Office Lead, team: Revenue Cycle}
  auth_specialist: {title: Authorization Specialist, team: Revenue Cycle}
  charge_analyst: {title: Charge Review Analyst, team: Revenue Cycle}
  counselor: {title: Financial Counselor, team: Revenue Cycle}

channels:
  all-larkspur: News for every center and the central office
  revenue-cycle: The business office's own channel
  sign-offs: Sign-offs asked for and given
  auth-desk: Referrals, benefits and authorizations
  pharmacy: Stock, shipments and mixing
  billing: Claims, remittances and balances
  daily-huddle: What got done and what is stuck
mailboxes:
  safety: Patient Safety
  quality: Clinical Quality
  nursing-office: Nursing Office
  privacy: Privacy Office
  compliance: Compliance
  patient-accounts: Patient Accounts
  recovery: Balance Recovery
  business-office: Business Office
projects:
  AUTH: Authorization Problems
  CLIN: Clinical Follow-up
  BILL: Billing Problems
  RCM: Revenue Cycle Operations
amended_by: amendment_authority
background_chapters: [estimates, chairs, practices, claims, refunds, contracts, coverage-loss, conversations, month-end,
  training, scripts, questions, stories]

clauses:
  amendment_authority: {kind: authority, value: [revenue_director], from: [revenue_director, cfo, compliance_officer]}
  privacy_mailbox: {kind: routing, to: mailbox, value: privacy, from: [privacy, compliance]}
  text_reminders: {kind: option, value: absent}

  benefits_age: {kind: window, value: 30 calendar days, from: [14, 21, 25, 30, 35, 45],
    about: the time for which a benefits check stays good}
  month_start_recheck: {kind: option, value: present}
  estimate_call_limit: {kind: threshold, value: 500 USD, range: [250, 1000], step: 50,
    about: the patient share at which an estimate is given by telephone}
  first_visit_deposit: {kind: option, value: absent}

  order_age_limit: {kind: window, value: 90 calendar days, from: [45, 60, 75, 90, 105, 120, 150],
    start: the signature date, about: the age limit for an order sent with an authorization request}
  lab_window: {kind: window, value: 60 calendar days, from: [40, 45, 50, 55, 60, 70, 75, 90],
    start: the collection date, about: the general age limit for a safety lab}
  medicaid_lab_window: {kind: window, value: 30 calendar days, from: [14, 18, 21, 25, 28, 30, 35],
    start: the collection date, about: the age limit for a safety lab on a Medicaid plan}
  tb_window: {kind: window, value: 365 calendar days, from: [180, 210, 240, 270, 300, 365],
    start: the collection date, about: the age limit for a tuberculosis screen}
  continuation_tb_waiver: {kind: option, value: present}
  dose_variance: {kind: threshold, value: 10%, from: [8, 10, 12, 15, 18, 20, 25],
    about: the margin over the reference dose at which an order needs a sign-off}
  dose_approvers: {kind: authority, value: [medical_director, pharmacy_director], sizes: [2], signatures_from: [1, 2],
    from: [medical_director, pharmacy_director, pharmacist, nursing_director]}
  expedite_window: {kind: window, value: 5 business days, from: [3, 4, 5, 6, 7, 8, 10],
    about: the period before an infusion in which a request is marked expedited}
  self_funded_copy: {kind: option, value: absent}
  request_subject: {kind: wording, value: "Prior authorization request {request}",
    from: ["Prior authorization request {request}", "Precertification {request}", "Larkspur drug review {request}",
      "{request} for medical benefit review"]}
  stop_status: {kind: wording, value: Hard Stop, from: [Hard Stop, Not Sent, Blocked, Returned]}
  stop_project: {kind: routing, to: project, value: AUTH, from: [AUTH, CLIN, RCM]}
  stop_owner: {kind: routing, to: person, value: review_nurse, from: [review_nurse, access_manager, pharmacist]}
  request_report_channel: {kind: routing, to: channel, value: auth-desk, from: [auth-desk, daily-huddle, revenue-cycle]}

  peer_window: {kind: window, value: 14 calendar days, from: [10, 12, 14, 16, 18, 21],
    start: the date of the denial letter, about: the time limit for holding a peer-to-peer call}
  peer_length: {kind: window, value: 30 minutes, from: [20, 25, 30, 40, 45, 60], about: the length of a peer-to-peer booking}
  peer_title: {kind: wording, value: "Peer-to-peer {denial}",
    from: ["Peer-to-peer {denial}", "Physician call {denial}", "{denial} clinical discussion", "Plan reviewer call for {denial}"]}
  observer_limit: {kind: threshold, value: 30000 USD, edges: [over, at_least], range: [20000, 60000], step: 5000,
    about: the denied amount at which a Larkspur observer joins a peer-to-peer call}
  peer_observer: {kind: routing, to: person, value: pharmacist, from: [pharmacist, review_nurse, pharmacy_director]}
  advantage_rule: {kind: option, value: present}
  appeal_project: {kind: routing, to: project, value: AUTH, from: [AUTH, BILL, RCM]}
  appeal_owner: {kind: routing, to: person, value: appeals_coordinator, from: [appeals_coordinator, review_nurse, contracts_manager]}
  appeal_summary: {kind: wording, value: "Written appeal {denial}",
    from: ["Written appeal {denial}", "Contest {denial} by letter", "{denial} to appeals desk", "Reconsideration packet {denial}"]}
  renewal_horizon: {kind: window, value: 60 calendar days, from: [50, 55, 60, 65, 70, 80, 90],
    about: how far ahead the follow-up run looks for authorizations that are ending}
  renewal_lead: {kind: window, value: 21 calendar days, from: [14, 17, 21, 24, 28, 30],
    about: the general lead time for starting a renewal}
  globulin_rule: {kind: option, value: present}
  globulin_lead: {kind: window, value: 35 calendar days, from: [35, 37, 38, 40, 42, 45],
    about: the lead time for starting an immune globulin renewal}
  renewal_title: {kind: wording, value: "Start renewal {authorization}",
    from: ["Start renewal {authorization}", "Reauthorize {authorization}", "{authorization} extension packet due"]}
  renewal_owner: {kind: routing, to: person, value: access_manager, from: [access_manager, review_nurse, appeals_coordinator]}

  charge_age_limit: {kind: window, value: 45 calendar days, from: [30, 35, 40, 45, 50, 60],
    start: the service date, about: the age limit for releasing a drug charge}
  waste_note_window: {kind: window, value: 2 business days, from: [1, 2, 3, 4, 5, 6],
    start: the service date, about: the time allowed for witnessing drug waste}
  waste_limit: {kind: threshold, value: 600 USD, edges: [over, at_least], range: [300, 900], step: 50,
    about: the value of billable waste at which a charge needs a sign-off}
  waste_approvers: {kind: authority, value: [pharmacy_director], sizes: [1, 2],
    from: [pharmacy_director, pharmacist, nursing_director, compliance_officer]}
  medicaid_waste_rule: {kind: option, value: present}
  waste_uses_units: {kind: option, value: present}
  charge_hold_status: {kind: wording, value: Bill Hold, from: [Bill Hold, Pended, Suspended, Kept Back]}
  charge_project: {kind: routing, to: project, value: BILL, from: [BILL, RCM, AUTH]}
  charge_owner: {kind: routing, to: person, value: billing_manager, from: [billing_manager, contracts_manager, review_nurse]}
  reaction_mailbox: {kind: routing, to: mailbox, value: safety, from: [safety, quality, nursing-office]}
  charge_report_channel: {kind: routing, to: channel, value: billing, from: [billing, daily-huddle, revenue-cycle]}

  full_aid_limit: {kind: threshold, value: 200%, range: [150, 250], step: 10,
    about: the income ceiling for full financial assistance}
  partial_aid_limit: {kind: threshold, value: 350%, range: [300, 450], step: 25,
    about: the income ceiling for partial financial assistance}
  partial_share: {kind: threshold, value: 60%, from: [40, 45, 50, 60, 65, 70, 75],
    about: the share of a balance forgiven under partial assistance}
  proof_window: {kind: window, value: 60 calendar days, from: [30, 40, 45, 60, 75, 90],
    start: the statement date, about: the age limit for proof of income}
  aid_signoff_limit: {kind: threshold, value: 5000 USD, range: [3000, 8000], step: 500,
    about: the amount forgiven at which an award needs a sign-off}
  aid_approvers: {kind: authority, value: [revenue_director, cfo], sizes: [2], signatures_from: [1, 2],
    from: [revenue_director, cfo, coo, compliance_officer]}
  care_allowance: {kind: threshold, value: 2400 USD, range: [1200, 4800], step: 600,
    about: the yearly allowance for the costs of illness}
  support_is_income: {kind: option, value: absent}
  student_rule: {kind: option, value: present}
  aid_term: {kind: window, value: 180 calendar days, from: [90, 120, 150, 180, 270, 365], about: the life of an assistance award}
  aid_reply_window: {kind: window, value: 20 business days, from: [10, 12, 15, 18, 20, 25],
    about: the time an applicant has to answer a letter}
  letter_name: {kind: wording, value: "Determination {application}",
    from: ["Determination {application}", "{application} decision letter", "Assistance notice {application}"]}
  aid_owner: {kind: routing, to: person, value: access_manager, from: [access_manager, billing_manager, contracts_manager]}
  recall_mailbox: {kind: routing, to: mailbox, value: recovery, from: [recovery, patient-accounts, business-office]}

  copay_claim_window: {kind: window, value: 10 business days, from: [5, 7, 8, 10, 12, 15],
    about: the time allowed for filing a copay program claim}
  copay_card_on_file: {kind: option, value: absent}
  claim_status_window: {kind: window, value: 21 calendar days, from: [14, 18, 21, 25, 28, 30],
    about: the wait before chasing an unpaid claim}
  underpayment_limit: {kind: threshold, value: 100 USD, range: [50, 250], step: 25, about: the shortfall at which a payment is disputed}
  second_appeal_review: {kind: option, value: present}
  small_balance_limit: {kind: threshold, value: 15 USD, from: [5, 8, 10, 15, 20, 25], about: the balance at which a statement is mailed}
  plan_length: {kind: window, value: 12 months, from: [6, 9, 12, 15, 18, 24], about: the longest payment plan}
  writeoff_approvers: {kind: authority, value: [revenue_director], from: [revenue_director, cfo, coo], sizes: [1, 2]}
  refund_window: {kind: window, value: 30 calendar days, from: [14, 15, 20, 21, 25, 30], about: the time allowed for a patient refund}
  audit_sample: {kind: threshold, value: 20 claims, from: [10, 15, 20, 25, 30, 40], about: the monthly audit sample for each center}
  peer_audit: {kind: option, value: absent}

constraints:
  - medicaid_lab_window < lab_window
  - full_aid_limit < partial_aid_limit
  - globulin_lead < renewal_horizon

check:
  stated_elsewhere: [observer_limit, waste_note_window]
