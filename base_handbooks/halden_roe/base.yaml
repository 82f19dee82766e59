format: 1
company: Halden & Roe LLP
domain: finance
about: Accounts payable at a civil engineering and planning consultancy.
address: 410 Marquette Row, Minneapolis, MN 55402
mail_domain: haldenroe.example
timezone: America/Chicago
holidays: [New Year's Day, Martin Luther King Jr. Day, Memorial Day, Juneteenth, Independence Day, Labor Day,
  Thanksgiving Day, Day after Thanksgiving, Christmas Day]
theme: slate
handbook:
  title: Accounts Payable Manual
  subtitle: Procedures for the Finance team
  file_name: AP Manual
  document_id: FIN-210
  owner: controller
  approver: cfo
  revisions:
    - First issue, replacing the office-by-office desk notes.
    - Subconsultant and public-sector chapters added.
    - Vendor bank changes rewritten after the annual audit.
    - Limits, routing and message formats reviewed throughout.

roles:
  managing_partner: {title: Managing Partner, team: Leadership}
  cfo: {title: Chief Financial Officer, team: Finance}
  controller: {title: Controller, team: Finance}
  assistant_controller: {title: Assistant Controller, team: Finance}
  treasurer: {title: Treasurer, team: Finance}
  operations_partner: {title: Operations Partner, team: Leadership}
  project_accounting_manager: {title: Project Accounting Manager, team: Finance}
  finance_manager: {title: Finance Manager, team: Finance}
  senior_accountant: {title: Senior Accountant, team: Finance}
  treasury_analyst: {title: Treasury Analyst, team: Finance}
  procurement_manager: {title: Procurement Manager, team: Operations}
  general_counsel: {title: General Counsel, team: Legal}
  ap_supervisor: {title: Payables Supervisor, team: Finance}
  close_coordinator: {title: Close Coordinator, team: Finance}
  ap_specialist: {title: Payables Specialist, team: Finance}
  office_manager: {title: Office Manager, team: Operations}
  people_director: {title: People Director, team: Human Resources}
  it_manager: {title: Systems Manager, team: Operations}

channels:
  general: Firm-wide news and questions
  finance-team: Day-to-day talk for Finance
  approvals: Requests for sign-off, and the answers
  ap-desk: Payables questions from around the firm
  month-end: Close timetable and status
  ledger-updates: Postings and reconciliations
  payment-runs: What is going to the bank, and when
  fieldwork: Crews, deliveries and site news
mailboxes:
  payables: Accounts Payable
  ethics: Ethics Office
  compliance: Compliance
  risk: Risk Management
  security: Information Security
projects:
  APX: Payables Exceptions
  REC: Reconciliations
  FIN: Finance Operations
background_chapters: [standing-payments, cards, tax, close, oversight, questions, accounts, reading-invoices]
amended_by: amendment_authority

clauses:
  amendment_authority: {kind: authority, value: [controller], from: [controller, cfo, treasurer]}
  approval_stand_in: {kind: option, value: present}
  stand_in_approver: {kind: routing, to: person, value: finance_manager,
    from: [finance_manager, project_accounting_manager, procurement_manager]}
  split_charges: {kind: option, value: absent}

  suspense_limit: {kind: threshold, value: 5000 USD, edges: [over, at_least], range: [3000, 12000], step: 250,
    about: the amount at which a suspense item needs approval}
  suspense_approvers: {kind: authority, value: [controller, treasurer], sizes: [2], signatures_from: [1, 2],
    from: [controller, treasurer, assistant_controller, cfo, operations_partner]}
  suspense_age_limit: {kind: window, value: 60 calendar days, from: [35, 40, 45, 50, 60, 75, 90],
    start: the transaction date, about: the age limit for clearing a suspense item}
  suspense_hold_status: {kind: wording, value: Held, from: [Held, Referred, Under Query, Escalated]}
  suspense_project: {kind: routing, to: project, value: APX, from: [APX, REC, FIN]}
  suspense_owner: {kind: routing, to: person, value: senior_accountant,
    from: [senior_accountant, assistant_controller, project_accounting_manager]}
  suspense_summary: {kind: wording, value: "Suspense hold {item}",
    from: ["Suspense hold {item}", "Uncleared item {item}", "{item} needs review", "Referred from suspense: {item}"]}
  suspense_report_channel: {kind: routing, to: channel, value: month-end, from: [month-end, ledger-updates, finance-team]}

  late_charge_window: {kind: window, value: 10 business days, from: [3, 5, 7, 8, 10, 12, 15],
    start: the closing date, about: the period in which a closed engagement still takes charges}
  public_sector_rule: {kind: option, value: present}
  public_sector_limit: {kind: threshold, value: 1500 USD, range: [750, 2500], step: 250,
    about: the approval limit for a suspense item on a public-sector engagement}
  gift_limit: {kind: threshold, value: 150 USD, range: [75, 300], step: 25, about: the limit for reporting client gifts}
  gift_mailbox: {kind: routing, to: mailbox, value: ethics, from: [ethics, compliance, risk]}

  order_limit: {kind: threshold, value: 500 USD, range: [300, 900], step: 100, about: the amount that needs a purchase order}
  quote_limit: {kind: threshold, value: 20000 USD, range: [15000, 40000], step: 2500,
    about: the amount that needs competing quotes}
  order_signers: {kind: authority, value: [operations_partner], from: [operations_partner, managing_partner, cfo], sizes: [1, 2]}
  sole_source_memo: {kind: option, value: present}

  duplicate_window: {kind: window, value: 30 calendar days, from: [14, 21, 30, 40, 45, 60], edges: [inclusive, exclusive],
    start: the day the earlier invoice was received, about: the look-back for invoices of the same amount}
  price_tolerance: {kind: threshold, value: 4%, from: [2, 3, 4, 5, 6, 7, 8], edges: [over, at_least],
    about: the price tolerance on vendor invoices}
  variance_approvers: {kind: authority, value: [procurement_manager, controller], sizes: [2], signatures_from: [1, 2],
    from: [procurement_manager, controller, operations_partner, assistant_controller, treasurer]}
  freight_limit: {kind: threshold, value: 200 USD, range: [100, 400], step: 25, edges: [over, at_least],
    about: the limit on freight charged on a vendor invoice}
  invoice_hold_status: {kind: wording, value: Blocked, from: [Blocked, In Dispute, Stopped, Unmatched]}
  invoice_project: {kind: routing, to: project, value: APX, from: [APX, REC, FIN]}
  invoice_owner: {kind: routing, to: person, value: procurement_manager,
    from: [procurement_manager, senior_accountant, project_accounting_manager]}
  invoice_summary: {kind: wording, value: "Match failure {voucher}",
    from: ["Match failure {voucher}", "Invoice query {voucher}", "{voucher} cannot be paid", "Exception on voucher {voucher}"]}
  invoice_report_channel: {kind: routing, to: channel, value: payment-runs, from: [payment-runs, ledger-updates, finance-team]}
  insurance_grace: {kind: window, value: 15 calendar days, from: [7, 10, 15, 20, 25, 30], start: the expiry date,
    about: the grace period for a subconsultant's lapsed insurance}
  retainage_rate: {kind: threshold, value: 5%, from: [3, 4, 5, 6, 8, 10], about: the retainage kept from subconsultants}
  public_retainage_waiver: {kind: option, value: absent}
  cash_notice_limit: {kind: threshold, value: 15000 USD, range: [10000, 24000], step: 1000,
    about: the size of invoice payment that Treasury is warned of}
  cash_notice_to: {kind: routing, to: person, value: treasury_analyst, from: [treasury_analyst, treasurer, finance_manager]}

  callback_makers: {kind: authority, value: [treasury_analyst, senior_accountant], sizes: [2],
    from: [treasury_analyst, senior_accountant, finance_manager, assistant_controller, procurement_manager]}
  callback_window: {kind: window, value: 8 business days, from: [5, 6, 8, 10, 12, 15], edges: [inclusive, exclusive],
    start: the day of the call, about: the period for which a vendor call-back stays good}
  exposure_limit: {kind: threshold, value: 25000 USD, range: [10000, 50000], step: 2500, edges: [over, at_least],
    about: the scheduled balance at which a vendor's bank change needs approval}
  bank_approvers: {kind: authority, value: [treasurer, cfo], sizes: [2], signatures_from: [1, 2],
    from: [treasurer, cfo, controller, general_counsel, assistant_controller]}
  terms_authority: {kind: authority, value: [treasurer], sizes: [1, 2], from: [treasurer, controller, cfo, procurement_manager]}
  repeat_change_window: {kind: window, value: 90 calendar days, from: [45, 60, 75, 90, 120, 150, 180],
    start: the last bank change, about: the period in which a second bank change is stopped}
  check_address_rule: {kind: option, value: present}
  first_payment_review: {kind: option, value: absent}
  first_payment_delay: {kind: window, value: 5 business days, from: [3, 4, 5, 6, 7, 9], start: the bank change,
    about: the wait before the first payment to a new account}
  vendor_project: {kind: routing, to: project, value: FIN, from: [APX, REC, FIN]}
  vendor_owner: {kind: routing, to: person, value: assistant_controller,
    from: [assistant_controller, finance_manager, treasury_analyst]}
  vendor_subject: {kind: wording, value: "Record updated {request}",
    from: ["Record updated {request}", "Change confirmed {request}", "{request} is now in effect", "Notice of amendment {request}"]}
  fraud_mailbox: {kind: routing, to: mailbox, value: risk, from: [risk, security, compliance]}

  expense_deadline: {kind: window, value: 30 calendar days, from: [20, 25, 30, 35, 45, 50], edges: [inclusive, exclusive],
    start: the last day of the trip, about: the deadline for submitting an expense report}
  expense_limit: {kind: threshold, value: 1200 USD, range: [900, 1800], step: 100, edges: [over, at_least],
    about: the amount at which an expense report needs approval}
  expense_approvers: {kind: authority, value: [operations_partner, assistant_controller], sizes: [2],
    from: [operations_partner, assistant_controller, people_director, controller, cfo]}
  meal_allowance: {kind: threshold, value: 68 USD, range: [56, 88], step: 4, about: the daily meal allowance}
  travel_day_share: {kind: threshold, value: 75%, from: [50, 60, 65, 70, 75, 80], about: the share of the meal allowance paid on a travel day}
  provided_meal_cut: {kind: threshold, value: 16 USD, range: [12, 22], step: 2, about: the deduction for a provided meal}
  lodging_cap: {kind: threshold, value: 190 USD, range: [170, 240], step: 10, about: the general nightly room limit}
  public_lodging_cap: {kind: threshold, value: 130 USD, range: [110, 155], step: 5,
    about: the nightly room limit on public-sector engagements}
  mileage_rate: {kind: threshold, value: 0.62 USD, range: [0.52, 0.66], step: 0.01, about: the mileage rate}
  commute_rule: {kind: option, value: absent}
  laundry_rule: {kind: option, value: present}
  expense_subject: {kind: wording, value: "Audit result {report}",
    from: ["Audit result {report}", "Your expense claim {report}", "{report} has been reviewed", "Outcome of report {report}"]}
  expense_report_channel: {kind: routing, to: channel, value: finance-team, from: [finance-team, payment-runs, month-end]}
  disallowance_limit: {kind: threshold, value: 250 USD, range: [150, 400], step: 25,
    about: the size of cut to an expense report that is referred}
  disallowance_to: {kind: routing, to: person, value: finance_manager, from: [finance_manager, people_director, senior_accountant]}

  wire_signers: {kind: authority, value: [treasurer, cfo], signatures: 2, sizes: [2, 3], from: [treasurer, cfo, controller, managing_partner]}
  stale_check_window: {kind: window, value: 120 calendar days, from: [90, 100, 120, 135, 150, 180], about: the age at which a check is voided}
  card_monthly_limit: {kind: threshold, value: 20000 USD, range: [15000, 30000], step: 2500, about: the monthly limit on a firm card}
  card_virtual_numbers: {kind: option, value: absent}
  accrual_floor: {kind: threshold, value: 1000 USD, range: [500, 2000], step: 250, about: the smallest month-end accrual}
  statement_reviews: {kind: option, value: quarterly, from: [absent, monthly, quarterly]}
  retention_period: {kind: window, value: 7 years, from: [7, 8, 9, 10, 11, 12], about: the period for which payables records are kept}

constraints:
  - public_sector_limit < suspense_limit

check:
  stated_elsewhere: [insurance_grace, repeat_change_window, retainage_rate]
