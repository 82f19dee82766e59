format: 1
company: Redtail Freight Services
domain: logistics
about: Carrier setup, settlements and cargo claims at a truckload freight brokerage.
address: 1718 Switchyard Street, Kansas City, MO 64102
mail_domain: redtailfreight.example
timezone: America/Chicago
holidays: [New Year's Day, Memorial Day, Independence Day, Labor Day, Thanksgiving Day, Christmas Day]
theme: graphite
handbook:
  title: Carrier and Operations Playbook
  subtitle: How we pick trucks, move loads and settle up
  file_name: Carrier Playbook
  document_id: OPS-100
  owner: vp_operations
  approver: president
  revisions:
    - The whiteboard, the sticky notes and the founder's memory, typed up.
    - Fraud chapter written the month after we lost the copper.
    - Factoring, offsets and customer commitments pulled into one book.
    - Dollar figures, clocks and hand-offs reset across every desk.

roles:
  president: {title: President, team: Leadership}
  vp_operations: {title: Vice President of Operations, team: Leadership}
  finance_director: {title: Finance Director, team: Finance}
  compliance_director: {title: Compliance Director, team: Risk}
  capacity_manager: {title: Capacity Manager, team: Carrier Sales}
  risk_manager: {title: Risk Manager, team: Risk}
  fraud_analyst: {title: Fraud Analyst, team: Risk}
  ops_manager: {title: Operations Manager, team: Operations}
  night_lead: {title: After-Hours Lead, team: Operations}
  account_director: {title: Account Director, team: Customer Sales}
  claims_manager: {title: Claims Manager, team: Risk}
  cash_manager: {title: Cash Manager, team: Finance}
  safety_manager: {title: Safety Manager, team: Risk}
  desk_supervisor: {title: Back Office Supervisor, team: Back Office}
  floor_captain: {title: Floor Captain, team: Operations}
  setup_specialist: {title: Carrier Setup Specialist, team: Back Office}
  settlement_specialist: {title: Settlements Specialist, team: Back Office}
  claims_specialist: {title: Claims Intake Specialist, team: Back Office}

channels:
  the-floor: Everybody, about everything
  capacity: Trucks wanted and trucks found
  tracking: Where the freight is, and corrections to the log
  waivers: Asking for a yes
  back-office: Setup, settlements and claims talk
  scoreboard: Daily numbers
  risk-watch: Theft, scams and weather
  money-desk: Cash in and cash out
mailboxes:
  dispatch: Dispatch
  paperwork: Carrier Paperwork
  legal: Legal Notices
projects:
  CLM: Cargo Claims
  RISK: Risk Reviews
  OPS: Operations Follow-up
  ACCT: Accounting Follow-up
amended_by: amendment_authority
background_chapters: [shippers, booking, flatbed, nights, borders, projects, market, equipment, commodities, questions,
  first-month]

clauses:
  amendment_authority: {kind: authority, value: [vp_operations], from: [vp_operations, president, compliance_director]}

  authority_age: {kind: window, value: 180 calendar days, from: [90, 120, 150, 180, 210, 240, 270], edges: [inclusive, exclusive],
    start: the authority date, about: the seasoning period for a new carrier's operating authority}
  authority_waivers: {kind: authority, value: [compliance_director], sizes: [1, 2], signatures_from: [1, 2],
    from: [compliance_director, risk_manager, vp_operations, capacity_manager, safety_manager]}
  cargo_floor: {kind: threshold, value: 100000 USD, edge: at_least, range: [75000, 200000], step: 25000,
    about: the general minimum for a new carrier's cargo cover}
  high_value_floor: {kind: threshold, value: 300000 USD, edge: at_least, range: [250000, 500000], step: 50000,
    about: the minimum cargo cover for target freight}
  insurance_runway: {kind: window, value: 20 calendar days, from: [10, 14, 20, 25, 30, 45], start: the day of review,
    about: the time that a new carrier's insurance must have left to run}
  contact_change_window: {kind: window, value: 30 calendar days, from: [15, 21, 30, 45, 60, 75], start: the registry change,
    about: the look-back for contact changes in the federal registry}
  reinstatement_rule: {kind: option, value: present}
  deductible_rule: {kind: option, value: absent}
  setup_approved_status: {kind: wording, value: Cleared to Haul, from: [Cleared to Haul, Active, Good to Load, Onboarded]}
  setup_subject: {kind: wording, value: "Redtail setup decision {packet}",
    from: ["Redtail setup decision {packet}", "Your carrier packet {packet}", "{packet} has been vetted", "Hauling for Redtail: {packet}"]}
  fraud_project: {kind: routing, to: project, value: RISK, from: [RISK, OPS]}
  fraud_owner: {kind: routing, to: person, value: fraud_analyst, from: [fraud_analyst, risk_manager, compliance_director]}
  fraud_summary: {kind: wording, value: "Identity check {packet}",
    from: ["Identity check {packet}", "Suspect applicant {packet}", "{packet} frozen at setup", "Who is behind {packet}"]}
  hazmat_notice_to: {kind: routing, to: person, value: safety_manager, from: [safety_manager, compliance_director, ops_manager]}
  setup_report_channel: {kind: routing, to: channel, value: capacity, from: [capacity, scoreboard, back-office]}

  accessorial_window: {kind: window, value: 7 business days, from: [4, 5, 6, 7, 9, 10, 12], start: the delivery date,
    about: the time a carrier has to bill accessorials}
  free_time: {kind: window, value: 120 minutes, from: [60, 75, 90, 105, 120, 135, 150], about: the general free time at a dock}
  grocery_free_time: {kind: window, value: 180 minutes, from: [165, 180, 195, 210, 225, 240], about: the free time on grocery program loads}
  late_grace: {kind: window, value: 30 minutes, from: [10, 15, 20, 30, 40, 45], edges: [inclusive, exclusive],
    about: the grace for a truck that arrives after its appointment}
  detention_rate: {kind: threshold, value: 50 USD, range: [35, 70], step: 5, about: the hourly detention rate}
  detention_cap: {kind: threshold, value: 250 USD, range: [200, 350], step: 25, about: the most detention paid on one load}
  layover_rate: {kind: threshold, value: 275 USD, range: [175, 375], step: 25, about: the flat layover payment}
  lumper_limit: {kind: threshold, value: 300 USD, range: [200, 450], step: 25, about: the lumper amount repaid without a waiver}
  lumper_approvers: {kind: authority, value: [ops_manager, night_lead], sizes: [1, 2],
    from: [ops_manager, night_lead, account_director, capacity_manager]}
  override_authority: {kind: authority, value: [vp_operations], from: [vp_operations, finance_director, president, account_director]}
  reefer_premium_rule: {kind: option, value: present}
  reefer_premium: {kind: threshold, value: 12 USD, range: [8, 20], step: 2, about: the hourly detention premium for a running reefer}
  rebill_limit: {kind: threshold, value: 400 USD, range: [300, 550], step: 50, about: the allowed accessorial total that is rebilled}
  rebill_project: {kind: routing, to: project, value: ACCT, from: [ACCT, OPS]}
  rebill_owner: {kind: routing, to: person, value: account_director, from: [account_director, cash_manager, ops_manager]}
  audit_subject: {kind: wording, value: "Accessorial audit {bill}",
    from: ["Accessorial audit {bill}", "What we allowed on {bill}", "{bill} was adjusted", "Your extra charges, bill {bill}"]}
  audit_report_channel: {kind: routing, to: channel, value: money-desk, from: [money-desk, scoreboard, back-office]}

  claim_window: {kind: window, value: 9 months, from: [9, 10, 11, 12, 15, 18], start: the delivery date,
    about: the time a customer has to file a cargo claim}
  concealed_window: {kind: window, value: 5 business days, from: [3, 4, 5, 7, 8, 10, 12], start: the delivery date,
    about: the time allowed for reporting concealed damage}
  claim_floor: {kind: threshold, value: 500 USD, edges: [over, at_least], range: [300, 900], step: 100,
    about: the smallest claim value that is filed with a carrier}
  released_value: {kind: threshold, value: 2 USD, range: [1, 4], step: 0.5, about: the released value per pound on secondhand goods}
  large_claim_limit: {kind: threshold, value: 10000 USD, range: [6000, 16000], step: 1000, about: the claim value that calls for a joint inspection}
  large_claim_owner: {kind: routing, to: person, value: claims_manager, from: [claims_manager, risk_manager, safety_manager]}
  inspection_window: {kind: window, value: 5 business days, from: [2, 3, 4, 5, 6, 8], start: the day of intake,
    about: the lead time for a joint inspection}
  seal_rule: {kind: option, value: present}
  repack_rule: {kind: option, value: absent}
  claim_subject: {kind: wording, value: "Notice of cargo claim {claim}",
    from: ["Notice of cargo claim {claim}", "Demand for payment {claim}", "{claim} filed against your company", "Freight loss and damage {claim}"]}
  claim_report_channel: {kind: routing, to: channel, value: risk-watch, from: [risk-watch, scoreboard, back-office]}

  standard_terms: {kind: window, value: 28 calendar days, from: [18, 21, 25, 28, 30, 35], edge: exclusive, edges: [inclusive, exclusive],
    start: the paperwork date, about: the standard payment terms for carriers}
  quick_pay_fee: {kind: threshold, value: 3%, from: [1.5, 2, 2.5, 3, 3.5, 4, 5], about: the quick pay fee}
  advance_fee: {kind: threshold, value: 25 USD, range: [10, 45], step: 5, about: the service charge on each fuel advance}
  offset_cap: {kind: threshold, value: 25%, from: [15, 20, 25, 30, 35, 40], about: the share of a load's gross that may be kept for a claim}
  bank_change_window: {kind: window, value: 10 business days, from: [4, 5, 7, 8, 10, 12, 15], start: the bank change,
    about: the cooling period after a carrier changes its bank}
  pay_release_limit: {kind: threshold, value: 6000 USD, range: [4500, 9000], step: 500, about: the gross carrier payment that needs a release}
  pay_releasers: {kind: authority, value: [finance_director], sizes: [1, 2], signatures_from: [1, 2],
    from: [finance_director, cash_manager, vp_operations, president]}
  first_load_rule: {kind: option, value: absent}
  pay_hold_status: {kind: wording, value: Parked, from: [Parked, On Hold, Pulled, Stop Pay]}
  pay_project: {kind: routing, to: project, value: ACCT, from: [ACCT, RISK, OPS]}
  pay_owner: {kind: routing, to: person, value: cash_manager, from: [cash_manager, finance_director, fraud_analyst]}
  offset_subject: {kind: wording, value: "Claim offset on {load}",
    from: ["Claim offset on {load}", "Money kept back from {load}", "{load} paid net of claim", "Settlement deduction, load {load}"]}
  pay_report_channel: {kind: routing, to: channel, value: money-desk, from: [money-desk, scoreboard, back-office]}

  check_call_interval: {kind: window, value: 4 hours, from: [2, 3, 4, 5, 6, 8], about: the longest gap between location updates}
  tonu_fee: {kind: threshold, value: 150 USD, range: [125, 275], step: 25, about: the payment for a truck ordered and not used}
  margin_floor: {kind: threshold, value: 8%, from: [5, 6, 7, 8, 9, 10], about: the thinnest margin a rep may book alone}
  rate_signers: {kind: authority, value: [capacity_manager], sizes: [1, 2], from: [capacity_manager, ops_manager, account_director]}
  starter_credit: {kind: threshold, value: 15000 USD, range: [10000, 35000], step: 5000, about: a new customer's credit line}
  retention_period: {kind: window, value: 5 years, from: [4, 5, 6, 7, 8, 10], about: the time for which load files are kept}
  team_rule: {kind: option, value: present}
  photo_rule: {kind: option, value: present}
  pickup_pin: {kind: option, value: absent}
  holiday_layup: {kind: option, value: absent}
  scorecard_reviews: {kind: option, value: quarterly, from: [absent, monthly, quarterly]}

constraints:
  - cargo_floor < high_value_floor
  - free_time < grocery_free_time

check:
  stated_elsewhere: [cargo_floor, insurance_runway, rebill_limit, advance_fee]
