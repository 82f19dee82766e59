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

channels:
  general: Firm-wide news and questions
  finance-team: Day-to-day talk for Finance
  approvals: Requests for sign-off, and the answers
  ap-desk: Payables questions from around the firm
  month-end: Close timetable and status
  ledger-updates: Postings and reconciliations
mailboxes:
  payables: Accounts Payable
  ethics: Ethics Office
  compliance: Compliance
  risk: Risk Management
projects:
  APX: Payables Exceptions
  REC: Reconciliations
  FIN: Finance Operations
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

constraints:
  - public_sector_limit < suspense_limit
