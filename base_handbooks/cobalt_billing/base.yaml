format: 1
company: Cobalt Practice Billing
domain: medical
about: An outsourced billing office for orthopedic and family practices.
address: 2260 Sutter Mill Road, Knoxville, TN 37919
mail_domain: cobaltbilling.example
timezone: America/New_York
holidays: [New Year's Day, Martin Luther King Jr. Day, Memorial Day, Independence Day, Labor Day, Thanksgiving Day,
  Day after Thanksgiving, Christmas Day]
theme: ledger
handbook:
  title: Billing Standards
  subtitle: Requirements binding on the workforce
  file_name: Billing Standards
  document_id: CPB-STD-04
  owner: compliance_officer
  approver: president
  revisions:
    - Adopted with the written compliance program.
    - Orthopedic coding requirements and the Client Terms incorporated.
    - Credit balance and placement requirements restated following external review.
    - Periods, limits and reporting lines reconsidered by the Compliance Committee.

roles:
  president: {title: President, team: Executive}
  compliance_officer: {title: Compliance Officer, team: Compliance}
  privacy_officer: {title: Privacy Officer, team: Compliance}
  counsel: {title: Corporate Counsel, team: Compliance}
  revenue_director: {title: Revenue Cycle Director, team: Operations}
  client_director: {title: Client Services Director, team: Client Services}
  finance_director: {title: Finance Director, team: Finance}
  trust_accountant: {title: Client Funds Accountant, team: Finance}
  coding_manager: {title: Coding Manager, team: Coding}
  senior_coder: {title: Senior Coder, team: Coding}
  appeals_nurse: {title: Appeals Nurse, team: Coding}
  contracts_manager: {title: Payer Contracts Manager, team: Operations}
  reimbursement_analyst: {title: Reimbursement Analyst, team: Operations}
  patient_manager: {title: Patient Accounts Manager, team: Operations}
  systems_lead: {title: Interface Administrator, team: Systems}
  billing_supervisor: {title: Billing Supervisor, team: Operations}
  workflow_coordinator: {title: Workflow Coordinator, team: Operations}
  account_specialist: {title: Account Specialist, team: Operations}

channels:
  all-staff: Notices and talk for the whole office
  authorizations: Write-offs, refunds and placements put up for approval
  billing-floor: Working talk among billers
  coding-corner: Codes, edits and documentation
  payer-watch: What the plans are doing this week
  cash-desk: Deposits and posting
  run-reports: Results of completed runs
  client-news: Comings and goings at the practices
mailboxes:
  compliance: Compliance Office
  integrity: Program Integrity
  legal: Legal Notices
  contracting: Payer Contracting
  clientcare: Client Care
  privacy: Privacy Office
projects:
  COD: Coding Queue
  RCV: Revenue Recovery
  ACR: Account Review
  DSP: Patient Disputes
  SYS: Systems
amended_by: amending_officer
background_chapters: [eligibility, coding, services, enrollment, housekeeping, forms]

clauses:
  amending_officer: {kind: authority, value: [compliance_officer], from: [compliance_officer, president, counsel]}

  eligibility_lead: {kind: window, value: 3 business days, from: [2, 3, 4, 5, 6, 7], about: the lead time for verifying coverage}
  eligibility_recheck: {kind: option, value: present}
  charge_lag: {kind: window, value: 4 business days, from: [2, 3, 4, 5, 6, 8], about: the time allowed for entering a charge}
  modifier_review: {kind: option, value: absent}
  query_window: {kind: window, value: 6 business days, from: [3, 4, 5, 6, 8, 10], about: the time allowed to answer a coding query}
  filing_window: {kind: window, value: 120 calendar days, from: [90, 100, 110, 120, 135, 150, 180],
    start: the date of service, about: the filing period for an original claim}

  correction_window: {kind: window, value: 45 calendar days, from: [30, 35, 40, 45, 50, 60, 70], edges: [inclusive, exclusive],
    start: the notice date, about: the period for correcting a denied claim}
  appeal_window: {kind: window, value: 90 calendar days, from: [70, 75, 80, 90, 100, 110, 120],
    start: the notice date, about: the general period for appealing a denial}
  government_appeal_window: {kind: window, value: 50 calendar days, from: [30, 35, 40, 45, 50, 55, 60],
    start: the notice date, about: the period for appealing a denial by a Government Plan}
  appeal_floor: {kind: threshold, value: 150 USD, range: [80, 260], step: 20, edges: [over, at_least],
    about: the amount at which a denial is worth appealing}
  authorization_appeals: {kind: option, value: present}
  writeoff_limit: {kind: threshold, value: 900 USD, range: [600, 1500], step: 100, edges: [over, at_least],
    about: the general amount at which a write-off needs approval}
  tellico_writeoff_limit: {kind: threshold, value: 400 USD, range: [300, 550], step: 50,
    about: the amount at which a Tellico Orthopedics write-off needs approval}
  writeoff_approvers: {kind: authority, value: [revenue_director, finance_director], sizes: [2], signatures_from: [1, 2],
    from: [revenue_director, finance_director, client_director, compliance_officer, patient_manager]}
  correction_project: {kind: routing, to: project, value: COD, from: [COD, RCV, ACR]}
  correction_owner: {kind: routing, to: person, value: senior_coder, from: [senior_coder, coding_manager, appeals_nurse]}
  correction_summary: {kind: wording, value: "Correct and refile {claim}",
    from: ["Correct and refile {claim}", "Replacement needed for {claim}", "{claim} returned to coding"]}
  denial_hold_status: {kind: wording, value: Pended, from: [Pended, Awaiting Authority, Suspended, Deferred]}
  denial_referee: {kind: routing, to: person, value: revenue_director, from: [revenue_director, client_director, finance_director]}
  late_filing_mailbox: {kind: routing, to: mailbox, value: clientcare, from: [clientcare, compliance, integrity]}

  bilateral_rate: {kind: threshold, value: 150%, from: [135, 140, 145, 150, 160, 170, 175], about: the rate for a bilateral procedure}
  assistant_rate: {kind: threshold, value: 20%, from: [14, 16, 18, 20, 22, 25], about: the rate for an assistant surgeon}
  variance_floor: {kind: threshold, value: 30 USD, range: [20, 60], step: 5, edges: [over, at_least],
    about: the general shortfall at which a payment is flagged as underpaid}
  ridgeway_variance_floor: {kind: threshold, value: 10 USD, from: [5, 6, 8, 10, 12, 15],
    about: the shortfall at which a Ridgeway Bone and Joint payment is flagged}
  contract_notice_limit: {kind: threshold, value: 150 USD, range: [100, 240], step: 20,
    about: the shortfall that is reported as a possible contract breach}
  lesser_of_rule: {kind: option, value: present}
  underpaid_status: {kind: wording, value: Underpaid, from: [Underpaid, Short Paid, In Variance, Below Contract]}
  variance_project: {kind: routing, to: project, value: RCV, from: [RCV, ACR, COD]}
  variance_owner: {kind: routing, to: person, value: reimbursement_analyst,
    from: [reimbursement_analyst, contracts_manager, trust_accountant]}
  variance_summary: {kind: wording, value: "Payment variance {claim}",
    from: ["Payment variance {claim}", "Recover shortfall on {claim}", "{claim} paid under schedule"]}
  breach_mailbox: {kind: routing, to: mailbox, value: contracting, from: [contracting, legal, clientcare]}
  posting_channel: {kind: routing, to: channel, value: cash-desk, from: [cash-desk, run-reports, payer-watch]}

  refund_floor: {kind: threshold, value: 20 USD, from: [10, 12, 15, 20, 25, 30, 35], edges: [over, at_least],
    about: the amount at which a patient credit is refunded without being asked for}
  refund_limit: {kind: threshold, value: 500 USD, range: [300, 900], step: 50, edges: [over, at_least],
    about: the amount at which a refund needs approval}
  refund_approvers: {kind: authority, value: [finance_director, patient_manager], sizes: [2], signatures_from: [1, 2],
    from: [finance_director, patient_manager, revenue_director, client_director, trust_accountant]}
  offset_age: {kind: window, value: 30 calendar days, from: [20, 25, 30, 35, 40, 45, 60], start: the first statement,
    about: the time after a first statement during which a balance is safe from offset}
  payer_refund_window: {kind: window, value: 9 months, from: [5, 6, 7, 8, 9, 10, 12], start: the second payment,
    about: the period in which a Commercial Plan's duplicate payment is refunded without review}
  government_return_window: {kind: window, value: 40 calendar days, from: [25, 30, 35, 40, 45, 50], start: the listing date,
    about: the internal deadline for returning a Government Plan's overpayment}
  pellwood_no_offset: {kind: option, value: present}
  estate_payee: {kind: wording, value: "Estate of {guarantor}",
    from: ["Estate of {guarantor}", "Personal Representative of {guarantor}", "Executor for {guarantor}"]}
  credit_hold_status: {kind: wording, value: In Review, from: [In Review, Stayed, Sent Up, Not Released]}
  credit_project: {kind: routing, to: project, value: ACR, from: [ACR, RCV]}
  credit_owner: {kind: routing, to: person, value: trust_accountant, from: [trust_accountant, reimbursement_analyst, patient_manager]}
  overpayment_mailbox: {kind: routing, to: mailbox, value: compliance, from: [compliance, integrity, legal]}

  notice_wait: {kind: window, value: 30 calendar days, from: [21, 25, 30, 35, 40, 45], edges: [inclusive, exclusive],
    start: the final notice, about: the general wait between a final notice and placement}
  holston_notice_wait: {kind: window, value: 75 calendar days, from: [60, 65, 70, 75, 80, 90], start: the final notice,
    about: the wait between a final notice and placement for Holston Family Practice}
  placement_floor: {kind: threshold, value: 100 USD, range: [50, 200], step: 25, edges: [over, at_least],
    about: the balance at which an account is worth placing}
  placement_limit: {kind: threshold, value: 2000 USD, range: [1250, 3500], step: 250,
    about: the balance at which a placement needs approval}
  placement_approvers: {kind: authority, value: [client_director], sizes: [1, 2],
    from: [client_director, patient_manager, revenue_director, finance_director]}
  plan_grace: {kind: window, value: 45 calendar days, from: [35, 40, 45, 50, 60, 70], start: the last installment,
    about: the time since the last installment for which a payment plan stays current}
  dispute_rest: {kind: window, value: 20 calendar days, from: [10, 14, 18, 20, 25, 30], start: the answer to a dispute,
    about: the pause in collection after a dispute is answered}
  returned_mail_rule: {kind: option, value: present}
  placed_status: {kind: wording, value: Placed, from: [Placed, With Agency, Assigned Out, Turned Over]}
  bankruptcy_mailbox: {kind: routing, to: mailbox, value: legal, from: [legal, compliance, clientcare]}
  placement_channel: {kind: routing, to: channel, value: run-reports, from: [run-reports, billing-floor, client-news]}

  statement_cycle: {kind: window, value: 28 calendar days, from: [21, 24, 25, 28, 30, 35], about: the interval between statements}
  text_statements: {kind: option, value: absent}
  plan_minimum: {kind: threshold, value: 25 USD, range: [15, 45], step: 5, about: the smallest monthly installment}
  prompt_pay_discount: {kind: option, value: present}
  home_printing: {kind: option, value: absent}
  incident_window: {kind: window, value: 4 hours, from: [2, 3, 4, 6, 8, 12], about: the time allowed to report a privacy incident}
  audit_cadence: {kind: option, value: quarterly, from: [absent, quarterly, semiannual]}
  audit_sample: {kind: threshold, value: 20 claims, range: [10, 40], step: 5, about: the size of a coding audit sample}
  gift_ceiling: {kind: threshold, value: 50 USD, from: [25, 30, 40, 50, 60, 75], about: the largest gift that staff may accept}
  lien_review: {kind: option, value: present}
  record_retention: {kind: window, value: 10 years, from: [10, 11, 12, 13, 14, 15], about: the retention period for billing records}

constraints:
  - tellico_writeoff_limit < writeoff_limit
  - government_appeal_window < appeal_window

check:
  stated_elsewhere: [ridgeway_variance_floor]
