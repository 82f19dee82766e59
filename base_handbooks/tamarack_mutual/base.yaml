format: 1
company: Tamarack Mutual Insurance Company
domain: insurance
about: A regional property and casualty mutual that writes homeowners, farm and personal auto policies.
address: 410 Millrace Street, Alder Falls, WI 54499
mail_domain: tamarackmutual.example
timezone: America/Chicago
theme: harbor
holidays: ["New Year's Day", Memorial Day, Independence Day, Labor Day, Veterans Day, Thanksgiving Day, Day after Thanksgiving, Christmas Day]
handbook:
  title: Claims Operations Manual
  subtitle: Homeowners, Farm and Personal Automobile
  file_name: Claims Operations Manual
  document_id: TM-CL-100
  owner: claims_director
  approver: vp_claims
  revisions:
    - The Property, Farm and Automobile claim guides consolidated in one volume, and the loose-leaf bulletins withdrawn.
    - Intake moved from paper notice cards to Jira. Chapters on privacy and on represented members added.
    - Catastrophe plan rewritten after the August hailstorms. Field safety made a chapter of its own.
    - Settlement desk and recovery desk separated from general adjusting. Depreciation schedule restated by class.
    - General review of limits, periods, authorities and forms of words. Worked examples recomputed throughout.

roles:
  vp_claims: {title: Vice President of Claims, team: Claims Management}
  claims_director: {title: Director of Claims Operations, team: Claims Management}
  property_manager: {title: Property Claims Manager, team: Property Claims}
  auto_manager: {title: Automobile Claims Manager, team: Automobile Claims}
  examiner: {title: Chief Examiner, team: Claims Management}
  counsel: {title: Claims Counsel, team: Legal}
  siu_manager: {title: Special Investigations Manager, team: Special Investigations}
  compliance: {title: Compliance Officer, team: Legal}
  recovery_manager: {title: Recovery Manager, team: Recovery}
  general_adjuster: {title: General Adjuster, team: Field Claims}
  farm_specialist: {title: Farm Claims Specialist, team: Field Claims}
  casualty_adjuster: {title: Senior Casualty Adjuster, team: Automobile Claims}
  supervisor: {title: Desk Services Supervisor, team: Desk Services}
  team_lead: {title: Desk Services Team Lead, team: Desk Services}
  analyst: {title: Settlement Analyst, team: Desk Services}
  intake: {title: Intake Representative, team: Desk Services}
  recovery_clerk: {title: Recovery Correspondent, team: Desk Services}
  scheduler: {title: Inspection Coordinator, team: Desk Services}

channels:
  claims-general: Department notices and everyday talk
  payment-authority: Approvals of payments beyond desk authority
  special-investigations: Stop orders and their release
  property-claims: Homeowners and farm property work
  auto-claims: Automobile and liability work
  desk-services: The four service desks
  claims-accounting: Checks, drafts and reconciliation
  large-losses: Serious losses, for management
  reinsurance-watch: Losses that may reach a treaty
  recovery-desk: Subrogation and salvage
  field-staff: Roads, weather, ladders and vehicles
  storm-room: Catastrophe operations
mailboxes:
  siu: Special Investigations Unit
  referrals: Investigation Referrals
  claimreview: Confidential Claim Review
  legal: Legal Department
  recoverycounsel: Recovery Counsel Desk
  suits: Suit Papers
  memberrelations: Member Relations
  complaints: Complaint Desk
  underwriting: Underwriting Services
projects:
  HOME: Homeowners Claims
  FARM: Farm Claims
  AUTO: Automobile Claims
  AUTH: Payment Authority Requests
  INSP: Field Inspections
  OPS: Claims Department Projects

amended_by: amending_officers
clauses:
  amending_officers: {kind: authority, value: [vp_claims], from: [vp_claims, claims_director, compliance, counsel], sizes: [1, 2]}

  # Settlement
  settlement_limit: {kind: threshold, value: 15000 USD, range: [9000, 24000], step: 1000, edges: [over, at_least], about: the general limit of desk payment authority on property claims}
  farm_settlement_limit: {kind: threshold, value: 25000 USD, range: [16000, 36000], step: 1000, about: the limit of desk payment authority on Farm policies}
  settlement_approvers: {kind: authority, value: [property_manager, examiner], from: [property_manager, examiner, claims_director, vp_claims, general_adjuster], sizes: [1, 2], signatures_from: [1, 2]}
  depreciation_floor: {kind: threshold, value: 3500 USD, range: [2500, 6500], step: 500, edges: [over, at_least], about: the gross estimate at which depreciation is taken}
  depreciation_cap: {kind: threshold, value: 60%, range: [40, 75], step: 5, about: the ceiling on depreciation of any line}
  roofing_rate: {kind: threshold, value: 4%, range: [2.5, 5.5], step: 0.5, about: the yearly depreciation of shingle roofing}
  siding_rate: {kind: threshold, value: 2%, range: [1.5, 4], step: 0.5, about: the yearly depreciation of siding}
  flooring_rate: {kind: threshold, value: 6%, range: [4, 9], about: the yearly depreciation of floor coverings}
  labor_exemption: {kind: option, value: absent}
  wind_percent: {kind: threshold, value: 1%, range: [0.75, 2], step: 0.25, about: the windstorm and hail deductible}
  backup_limit: {kind: threshold, value: 7500 USD, range: [5000, 12000], step: 500, about: the limit for sewer and sump backup}
  sublimit_order: {kind: option, value: deductible_first, from: [deductible_first, limit_first]}
  heritage_years: {kind: threshold, value: 20 years, edge: at_least, range: [12, 30], step: 2, about: the length of membership that makes a Heritage Member}
  heritage_credit: {kind: option, value: halved, from: [absent, halved, forgiven]}
  mortgagee_limit: {kind: threshold, value: 7500 USD, range: [4000, 11000], step: 500, edges: [over, at_least], about: the payment on which a mortgagee is named}
  waiver_approvers: {kind: authority, value: [vp_claims], from: [vp_claims, claims_director, property_manager, examiner], sizes: [1, 2]}
  authority_reviewer: {kind: routing, to: person, value: examiner, from: [examiner, property_manager, claims_director]}
  authority_summary: {kind: wording, value: "Authority requested {claim number}", from: ["Authority requested {claim number}", "Above desk limit {claim number}", "Payment for approval {claim number}"]}
  payment_subject: {kind: wording, value: "Payment on your claim {claim number}", from: ["Payment on your claim {claim number}", "Settlement advice {claim number}", "Your loss has been settled {claim number}"]}
  settlement_channel: {kind: routing, to: channel, value: claims-accounting, from: [claims-accounting, property-claims, desk-services]}

  # Intake
  large_loss_limit: {kind: threshold, value: 50000 USD, range: [30000, 85000], step: 5000, edges: [over, at_least], about: the reported damage that makes a large loss}
  large_loss_assignee: {kind: routing, to: person, value: general_adjuster, from: [general_adjuster, examiner, property_manager]}
  large_loss_channel: {kind: routing, to: channel, value: large-losses, from: [large-losses, reinsurance-watch, claims-accounting]}
  injury_assignee: {kind: routing, to: person, value: casualty_adjuster, from: [casualty_adjuster, auto_manager]}
  staff_claim_rule: {kind: option, value: present}
  staff_custodian: {kind: routing, to: person, value: claims_director, from: [claims_director, compliance, vp_claims]}
  assignment_directors: {kind: authority, value: [claims_director], from: [claims_director, vp_claims, property_manager, auto_manager, examiner], sizes: [1, 2]}
  coverage_reviewer: {kind: routing, to: person, value: examiner, from: [examiner, counsel, compliance]}
  claim_summary: {kind: wording, value: "New loss {notice number}", from: ["New loss {notice number}", "First notice {notice number}", "Claim opened from {notice number}"]}
  new_policy_window: {kind: window, value: 60 calendar days, range: [30, 120], step: 15, edges: [inclusive, exclusive], about: the period after inception in which a loss is an early loss}
  late_report_window: {kind: window, value: 21 calendar days, range: [10, 35], step: 1, about: the time after which a report counts as late}
  prior_loss_lookback: {kind: window, value: 36 months, range: [18, 48], step: 6, about: the period over which earlier claims are counted}
  weather_exemption: {kind: option, value: present}
  single_indicator_rule: {kind: option, value: fire, from: [absent, fire, theft]}
  referral_mailbox: {kind: routing, to: mailbox, value: siu, from: [siu, referrals, claimreview]}
  referral_subject: {kind: wording, value: "Referral for review {notice number}", from: ["Referral for review {notice number}", "Indicators present {notice number}", "Intake screening result {notice number}"]}

  # Recovery
  demand_minimum: {kind: threshold, value: 1500 USD, edge: at_least, range: [750, 3000], step: 250, edges: [over, at_least], about: the smallest subrogation demand worth making}
  counsel_age: {kind: window, value: 18 months, range: [10, 22], step: 2, about: the age of a loss beyond which a recovery goes to counsel}
  fault_bar: {kind: threshold, value: 45%, range: [25, 50], step: 5, edges: [over, at_least], about: "the member's share of fault at which a recovery is closed"}
  fault_authority: {kind: authority, value: [casualty_adjuster], from: [casualty_adjuster, auto_manager, examiner, counsel], sizes: [1, 2]}
  rental_cap: {kind: threshold, value: 900 USD, range: [600, 1350], step: 150, about: the most rental expense that a demand may include}
  deductible_treatment: {kind: option, value: whole, from: [whole, shared]}
  public_body_rule: {kind: option, value: present}
  response_window: {kind: window, value: 30 calendar days, range: [25, 50], step: 5, about: the general time allowed to answer a demand}
  signatory_window: {kind: window, value: 15 calendar days, range: [10, 21], about: the time allowed to an arbitration signatory to answer a demand}
  large_demand_limit: {kind: threshold, value: 12000 USD, range: [7000, 18000], step: 1000, about: the demand that needs a senior signatory}
  demand_signer: {kind: routing, to: person, value: recovery_manager, from: [recovery_manager, auto_manager, examiner]}
  large_demand_signer: {kind: routing, to: person, value: counsel, from: [counsel, claims_director, vp_claims]}
  recovery_waivers: {kind: authority, value: [vp_claims, recovery_manager], from: [vp_claims, recovery_manager, claims_director, counsel], sizes: [1, 2]}
  demand_folder: {kind: routing, to: folder, value: Recovery/Demands, from: [Recovery/Demands, Recovery/Letters for Signature, Recovery/Outgoing]}
  demand_heading: {kind: wording, value: Notice of Subrogation and Demand, from: [Notice of Subrogation and Demand, Demand for Reimbursement, Formal Claim for Recovery of Loss]}
  recovery_channel: {kind: routing, to: channel, value: recovery-desk, from: [recovery-desk, desk-services, claims-accounting]}
  counsel_mailbox: {kind: routing, to: mailbox, value: recoverycounsel, from: [recoverycounsel, legal, suits]}
  counsel_subject: {kind: wording, value: "Recovery for counsel {claim number}", from: ["Recovery for counsel {claim number}", "Legal handling required {claim number}", "Subrogation file transferred {claim number}"]}

  # Inspections
  inspection_minimum: {kind: threshold, value: 5000 USD, range: [3000, 9000], step: 500, edges: [over, at_least], about: the reported damage that calls for a field inspection}
  inspection_window: {kind: window, value: 10 business days, range: [8, 14], about: the time within which an ordinary inspection must take place}
  urgent_window: {kind: window, value: 4 business days, range: [2, 7], about: the time within which an unlivable home must be inspected}
  member_notice: {kind: window, value: 2 business days, range: [1, 6], about: the notice that a member is given of a visit}
  daily_field_cap: {kind: threshold, value: 240 minutes, edge: at_least, range: [150, 300], step: 30, about: "the booked visit time that closes an inspector's day"}
  home_visit: {kind: window, value: 60 minutes, range: [45, 120], step: 15, about: the length of an ordinary visit}
  farm_visit: {kind: window, value: 120 minutes, range: [75, 150], step: 15, about: the length of a visit to a farm}
  steep_pitch: {kind: threshold, value: "8", edge: at_least, range: [6, 11], about: the rise in twelve that makes a roof steep}
  fire_visit_rule: {kind: option, value: present}
  dairy_hours_rule: {kind: option, value: absent}
  inspection_waivers: {kind: authority, value: [property_manager], from: [property_manager, general_adjuster, examiner, claims_director], sizes: [1, 2]}
  visit_title: {kind: wording, value: "Field inspection {claim number}", from: ["Field inspection {claim number}", "Loss site visit {claim number}", "Damage survey {claim number}"]}
  overdue_recipient: {kind: routing, to: person, value: property_manager, from: [property_manager, general_adjuster, claims_director]}
  overdue_subject: {kind: wording, value: "No inspection date {claim number}", from: ["No inspection date {claim number}", "Visit cannot be placed {claim number}", "Scheduling exception {claim number}"]}

  # The rest of the department
  contact_window: {kind: window, value: 24 hours, from: [8, 12, 16, 24, 36, 48], about: the time for first contact with a member}
  status_letter_window: {kind: window, value: 25 calendar days, range: [14, 28], about: the interval between status letters}
  denial_approvers: {kind: authority, value: [examiner], from: [examiner, counsel, claims_director, property_manager], sizes: [1, 2]}
  reserve_window: {kind: window, value: 5 business days, range: [2, 8], about: the time for setting a first reserve}
  reserve_limit: {kind: threshold, value: 40000 USD, range: [25000, 70000], step: 5000, about: the reserve that needs approval}
  reserve_approvers: {kind: authority, value: [claims_director], from: [claims_director, examiner, vp_claims], sizes: [1, 2]}
  overhead_percent: {kind: threshold, value: 20%, range: [15, 22], about: "the allowance for a general contractor's overhead and profit"}
  holdback_window: {kind: window, value: 12 months, range: [6, 24], step: 3, about: the time to claim withheld depreciation}
  drying_review: {kind: window, value: 4 calendar days, range: [3, 8], about: the drying time after which equipment is reviewed}
  origin_expert_limit: {kind: threshold, value: 30000 USD, range: [15000, 50000], step: 5000, about: the fire loss that needs an origin and cause expert}
  inventory_window: {kind: window, value: 60 calendar days, range: [45, 120], step: 15, about: the time allowed for a contents inventory}
  jewelry_limit: {kind: threshold, value: 1500 USD, range: [1000, 3500], step: 500, about: the theft limit for jewelry}
  living_advance: {kind: threshold, value: 2000 USD, range: [1000, 4000], step: 500, about: the emergency advance to a displaced household}
  veterinary_limit: {kind: threshold, value: 4000 USD, range: [2000, 8000], step: 1000, about: "the livestock loss that needs a veterinarian's report"}
  total_loss_ratio: {kind: threshold, value: 68%, edge: at_least, range: [60, 70], step: 2, about: the repair ratio at which a vehicle is reviewed as a total loss}
  storage_window: {kind: window, value: 3 business days, range: [2, 7], about: the time for moving a vehicle out of paid storage}
  original_parts_rule: {kind: option, value: present}
  injury_limit: {kind: threshold, value: 20000 USD, range: [10000, 35000], step: 5000, about: the injury settlement that needs approval}
  injury_approvers: {kind: authority, value: [auto_manager], from: [auto_manager, counsel, claims_director, vp_claims], sizes: [1, 2]}
  salvage_bid_rule: {kind: option, value: present}
  drone_rule: {kind: option, value: absent}
  suit_window: {kind: window, value: 4 hours, range: [2, 8], about: the time for delivering suit papers}
  catastrophe_count: {kind: threshold, value: 150 claims, edge: at_least, range: [100, 300], step: 25, about: the expected claims that make a catastrophe}
  complaint_window: {kind: window, value: 7 business days, range: [3, 9], about: the time for answering a complaint}
  complaint_mailbox: {kind: routing, to: mailbox, value: complaints, from: [complaints, memberrelations, legal]}
  gift_limit: {kind: threshold, value: 40 USD, range: [20, 75], step: 5, about: the value of a gift that must be returned}
  treaty_notice_limit: {kind: threshold, value: 200000 USD, edge: at_least, range: [125000, 300000], step: 25000, about: the incurred loss that is reported to reinsurers}
  stale_check_window: {kind: window, value: 120 calendar days, range: [90, 180], step: 15, about: the life of an uncashed check}
  retention_period: {kind: window, value: 8 years, range: [7, 12], about: the time for which a closed file is kept}
  audit_sample: {kind: threshold, value: 6 files, range: [4, 10], about: the quarterly audit sample for each adjuster}

constraints:
  - settlement_limit + 4000 <= farm_settlement_limit
  - mortgagee_limit + 2000 <= settlement_limit
  - urgent_window + 2 <= inspection_window
  - member_notice + 8 <= inspection_window
  - home_visit < farm_visit

background_chapters: [reserves, other-causes, contents, special-property, fatalities, complaints, vendors, questions, year]

check:
  stated_elsewhere: [daily_field_cap, farm_visit, heritage_years, rental_cap, signatory_window, steep_pitch, wind_percent]
