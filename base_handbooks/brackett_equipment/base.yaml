format: 1
company: Brackett Equipment Company
domain: finance
about: A farm and construction equipment dealer with five stores, and its month-end accounting manual.
address: 4100 West Highway 6, Holdrege, NE 68949
mail_domain: brackettequipment.example
timezone: America/Chicago
holidays: [New Year's Day, Memorial Day, Independence Day, Labor Day, Thanksgiving Day, Day after Thanksgiving, Christmas Day]
theme: ember
handbook:
  title: Month-End Accounting Manual
  subtitle: How the office keeps the books for five stores, and why
  file_name: Accounting_Manual
  document_id: BEC-ACCT-1
  owner: controller
  approver: president
  revisions:
    - The binder behind my desk, typed up at last. Floor plan, parts and the close.
    - Added rentals and the construction line after we bought the York store.
    - Rewrote credit holds and moved approvals out of the hallway and into Slack.
    - Added the web store. Cut-off now has a workbook of its own each month.
    - Went through every limit and waiting period with the department heads.
roles:
  president: {title: President, team: Executive}
  general_manager: {title: General Manager, team: Executive}
  cfo: {title: Chief Financial Officer, team: Executive}
  controller: {title: Controller, team: Accounting}
  treasury_manager: {title: Treasury Manager, team: Accounting}
  credit_manager: {title: Credit Manager, team: Credit}
  sales_manager: {title: Sales Manager, team: Wholegoods}
  inventory_manager: {title: Inventory Manager, team: Wholegoods}
  parts_director: {title: Parts Director, team: Parts}
  service_director: {title: Service Director, team: Service}
  rental_manager: {title: Rental Manager, team: Rentals}
  warranty_admin: {title: Warranty Administrator, team: Service}
  assistant_controller: {title: Assistant Controller, team: Accounting}
  office_manager: {title: Office Manager, team: Accounting}
  floorplan_clerk: {title: Floor Plan Clerk, team: Accounting}
  staff_accountant: {title: Staff Accountant, team: Accounting}
  credit_clerk: {title: Credit Clerk, team: Credit}
  refund_clerk: {title: Web Store Bookkeeper, team: Accounting}
channels:
  approvals: Sign-offs, in the signer's own words
  accounting: The Holdrege office
  month-end: Getting the books closed
  cash-desk: Deposits, wires and drafts
  floor-plan: Notes, lenders and floor checks
  wholegoods: Deals, trades and deliveries
  parts: Counters, receiving docks and the web store bench
  service: The five shops and the field trucks
  credit-desk: Charge accounts
  store-counters: What the counters need to know today
  web-store: Online orders
  break-room: Weather, food and ball scores
mailboxes:
  payables: Brackett Payables
  receivables: Brackett Receivables
  webparts: Brackett Web Parts
  warranty: Brackett Warranty Desk
projects:
  ACCT: Accounting office
  TRSY: Treasury
  PAY: Payables
  CRED: Credit requests
  RISK: Damage and insurance
  WARR: Warranty
  SUPP: Supplier claims
background_chapters: [payroll, close, seasons, questions, store-statement]
amended_by: manual_amenders
clauses:
  manual_amenders: {kind: authority, value: [controller], from: [controller, cfo, president, general_manager], sizes: [1, 2]}

  # Floor plan
  payoff_window: {kind: window, value: 5 business days, range: [3, 10], about: the time allowed to pay off a sold unit}
  run_horizon: {kind: window, value: 3 business days, range: [1, 6], about: how far ahead a floor-plan run looks}
  new_curtail_age: {kind: window, value: 270 calendar days, range: [180, 360], step: 30, about: the time from note date to curtailment on a new unit}
  used_curtail_age: {kind: window, value: 120 calendar days, range: [75, 165], step: 15, about: the time from note date to curtailment on a used unit}
  new_curtail_rate: {kind: threshold, value: 10%, range: [5, 12], about: the curtailment rate on a new unit}
  used_curtail_rate: {kind: threshold, value: 15%, range: [13, 20], about: the curtailment rate on a used unit}
  release_limit: {kind: threshold, value: 90000 USD, range: [60000, 150000], step: 5000, edges: [over, at_least], about: the size of payoff that needs a release approval}
  release_approvers: {kind: authority, value: [treasury_manager], from: [treasury_manager, cfo, controller, president], sizes: [1, 2], signatures_from: [1, 2]}
  early_payoff_approvers: {kind: authority, value: [cfo], from: [cfo, president, general_manager, treasury_manager], sizes: [1, 2]}
  loss_payoff_window: {kind: window, value: 20 calendar days, range: [12, 30], step: 2, about: the time allowed to pay off a destroyed or stolen unit}
  lien_fee: {kind: threshold, value: 45 USD, range: [25, 85], step: 10, about: the lien release fee}
  lien_fee_rule: {kind: option, value: present}
  prepaid_clock: {kind: option, value: present}
  rental_relief: {kind: option, value: absent, from: [absent, exempt, half]}
  late_payoff_rule: {kind: option, value: absent}
  trust_notice_to: {kind: routing, to: person, value: cfo, from: [cfo, controller, president, general_manager]}
  floor_project: {kind: routing, to: project, value: TRSY, from: [TRSY, ACCT, PAY]}
  floor_channel: {kind: routing, to: channel, value: floor-plan, from: [floor-plan, cash-desk, accounting]}
  payoff_subject: {kind: wording, value: "Payoff advice {serial}", from: ["Payoff advice {serial}", "Brackett pays in full {serial}", "Please release lien on {serial}"]}
  floor_hold_summary: {kind: wording, value: "Payoff waiting {stock no}", from: ["Payoff waiting {stock no}", "Signature needed for {stock no}", "Unreleased note {stock no}"]}

  # Cut-off and accruals
  accrual_floor: {kind: threshold, value: 750 USD, range: [400, 1500], step: 50, edge: at_least, edges: [over, at_least], about: the smallest order value that we accrue}
  accrual_review_limit: {kind: threshold, value: 15000 USD, range: [9000, 24000], step: 1000, edges: [over, at_least], about: the size of accrual that needs approval}
  accrual_approvers: {kind: authority, value: [controller], from: [controller, cfo, general_manager, treasury_manager], sizes: [1, 2]}
  deferral_approvers: {kind: authority, value: [cfo], from: [cfo, controller, president, general_manager], sizes: [1, 2]}
  capital_limit: {kind: threshold, value: 2500 USD, range: [1750, 4000], step: 250, edges: [over, at_least], about: the unit price at which a tool is a fixed asset}
  unbilled_age: {kind: window, value: 45 calendar days, range: [30, 75], step: 5, edges: [inclusive, exclusive], about: how long an order may go unbilled before we chase the invoice}
  freight_rate: {kind: threshold, value: 4%, range: [2, 8], about: the inbound freight allowance on parts}
  freight_rule: {kind: option, value: present}
  vendor_grouping: {kind: option, value: present}
  warranty_sublet: {kind: option, value: absent}
  accrual_reviewer: {kind: routing, to: person, value: controller, from: [controller, cfo, treasury_manager]}
  chase_project: {kind: routing, to: project, value: PAY, from: [PAY, ACCT, SUPP]}
  close_channel: {kind: routing, to: channel, value: month-end, from: [month-end, accounting, cash-desk]}
  review_subject: {kind: wording, value: "Accrual for review {po no}", from: ["Accrual for review {po no}", "Unsigned estimate on {po no}", "Cut-off question {po no}"]}
  chase_summary: {kind: wording, value: "Missing invoice {po no}", from: ["Missing invoice {po no}", "Chase vendor bill for {po no}", "Never billed {po no}"]}

  # Credit
  past_due_age: {kind: window, value: 45 calendar days, range: [30, 75], step: 5, edges: [inclusive, exclusive], about: the age at which an invoice counts as past due}
  public_past_due_age: {kind: window, value: 100 calendar days, range: [90, 120], step: 5, about: the age at which a public body's invoice counts as past due}
  public_grace: {kind: option, value: present}
  past_due_limit: {kind: threshold, value: 1500 USD, range: [500, 3000], step: 250, edges: [over, at_least], about: the past-due figure that keeps an account on hold}
  over_limit_margin: {kind: threshold, value: 10%, range: [4, 18], step: 2, about: the margin by which exposure may pass a credit limit}
  check_wait: {kind: window, value: 4 business days, range: [2, 8], about: the wait before a customer's check counts as paid}
  override_approvers: {kind: authority, value: [credit_manager], from: [credit_manager, cfo, general_manager, controller], sizes: [1, 2], signatures_from: [1, 2]}
  override_life: {kind: window, value: 7 calendar days, range: [5, 14], about: how long a credit override stays good}
  warranty_pending: {kind: option, value: present}
  legal_referral_to: {kind: routing, to: person, value: cfo, from: [cfo, president, credit_manager, controller]}
  counter_channel: {kind: routing, to: channel, value: store-counters, from: [store-counters, credit-desk, parts]}
  release_phrase: {kind: wording, value: "Clear to charge {account no}", from: ["Clear to charge {account no}", "Hold lifted on {account no}", "Back on terms {account no}"]}
  hold_subject: {kind: wording, value: "Your Brackett account {account no}", from: ["Your Brackett account {account no}", "Charging paused on {account no}", "Please call us about {account no}"]}

  # Web store
  return_window: {kind: window, value: 30 calendar days, range: [20, 50], step: 5, edges: [inclusive, exclusive], about: the time allowed to send back a web order}
  core_window: {kind: window, value: 80 calendar days, range: [60, 120], step: 10, about: the time allowed to send back a core}
  restock_rate: {kind: threshold, value: 10%, range: [6, 16], step: 2, about: the ordinary restocking fee on web returns}
  special_order_fee: {kind: threshold, value: 25%, range: [18, 30], about: the restocking fee on special-order parts}
  posted_special_fee: {kind: threshold, value: 35%, range: [32, 42], about: the special-order fee shown on the web store}
  refund_limit: {kind: threshold, value: 1000 USD, range: [600, 1800], step: 100, edges: [over, at_least], about: the size of web refund that needs approval}
  refund_approvers: {kind: authority, value: [parts_director], from: [parts_director, controller, credit_manager, general_manager], sizes: [1, 2]}
  late_return_approvers: {kind: authority, value: [general_manager], from: [general_manager, parts_director, president, cfo], sizes: [1, 2]}
  electrical_rule: {kind: option, value: present}
  fleet_waiver: {kind: option, value: absent}
  claim_floor: {kind: threshold, value: 150 USD, range: [100, 300], step: 25, about: the refund on a defective part that calls for a supplier claim}
  claim_project: {kind: routing, to: project, value: SUPP, from: [SUPP, WARR, PAY]}
  refund_referral_to: {kind: routing, to: person, value: treasury_manager, from: [treasury_manager, controller, credit_manager, parts_director]}
  web_channel: {kind: routing, to: channel, value: web-store, from: [web-store, cash-desk, accounting]}
  refund_subject: {kind: wording, value: "Refund on its way {rma no}", from: ["Refund on its way {rma no}", "We have credited return {rma no}", "Money back for {rma no}"]}
  decline_subject: {kind: wording, value: "About your return {rma no}", from: ["About your return {rma no}", "We cannot accept {rma no}", "No credit due on {rma no}"]}

  # The rest of the books
  journal_limit: {kind: threshold, value: 20000 USD, range: [10000, 40000], step: 5000, about: the size of manual journal entry that needs a second reader}
  journal_approvers: {kind: authority, value: [controller], from: [controller, cfo, treasury_manager], sizes: [1, 2]}
  writedown_approvers: {kind: authority, value: [general_manager, cfo], from: [general_manager, cfo, president, sales_manager], signatures_from: [1, 2]}
  reappraisal_age: {kind: window, value: 6 months, range: [4, 9], about: the time between appraisals of a used unit}
  count_variance: {kind: threshold, value: 200 USD, range: [100, 400], step: 50, about: the bin difference that calls for a recount}
  blind_counts: {kind: option, value: present}
  idle_order_age: {kind: window, value: 21 calendar days, range: [10, 30], about: how long a work order may sit without labor}
  warranty_filing: {kind: window, value: 15 calendar days, range: [10, 25], about: the time allowed to file a warranty claim}
  rental_deposit: {kind: threshold, value: 1000 USD, range: [500, 2000], step: 250, about: the deposit on a cash rental}
  meter_photos: {kind: option, value: absent}
  drawer_variance: {kind: threshold, value: 20 USD, range: [10, 50], step: 5, about: the cash drawer difference that must be explained}
  close_deadline: {kind: window, value: 8 business days, range: [7, 12], about: the time allowed to close the month}
  statements_mailbox: {kind: routing, to: mailbox, value: payables, from: [payables, receivables]}
constraints:
  - run_horizon < payoff_window

check:
  stated_elsewhere: [freight_rate]
