format: 1
company: Northgate Cold Storage
domain: logistics
about: The warehouse office of a third-party refrigerated warehouse.
address: 2600 Icehouse Spur, Stevens Point, WI 54482
mail_domain: northgatecold.example
timezone: America/Chicago
holidays: [New Year's Day, Memorial Day, Independence Day, Labor Day, Thanksgiving Day, Christmas Day]
theme: signal
handbook:
  title: Warehouse Office Standard Operating Procedures
  subtitle: Keep at the dock window
  file_name: Warehouse Office SOP
  document_id: WO-100
  owner: operations_manager
  approver: general_manager
  revisions:
    - Window binder typed up and numbered.
    - Logger review and recall steps added for certification.
    - Dock board moved to the calendar. Paper files closed.
    - Annual review of limits, sign-offs and account terms.

roles:
  president: {title: President, team: Management}
  general_manager: {title: General Manager, team: Management}
  operations_manager: {title: Operations Manager, team: Warehouse}
  safety_director: {title: Food Safety Director, team: Quality}
  qa_manager: {title: Quality Manager, team: Quality}
  qa_technician: {title: Quality Technician, team: Quality}
  sanitation_supervisor: {title: Sanitation Supervisor, team: Quality}
  controller: {title: Controller, team: Accounting}
  service_manager: {title: Customer Service Manager, team: Accounts}
  sales_director: {title: Sales Director, team: Accounts}
  inventory_manager: {title: Inventory Control Manager, team: Warehouse}
  traffic_manager: {title: Traffic Manager, team: Warehouse}
  chief_engineer: {title: Chief Engineer, team: Engine Room}
  freezer_lead: {title: Freezer Dock Lead, team: Warehouse}
  cooler_lead: {title: Cooler Dock Lead, team: Warehouse}
  office_supervisor: {title: Office Supervisor, team: Warehouse Office}
  shift_supervisor: {title: Day Shift Supervisor, team: Warehouse}
  clerk: {title: Warehouse Office Clerk, team: Warehouse Office}

channels:
  plant: News for the whole building
  dock: Doors, counts and trailers
  sign-offs: Requests for a manager's yes
  quality: Food safety and sanitation
  inventory: Lots, slots and counts
  shift-log: Handover between shifts
  engine-room: Refrigeration and maintenance
  front-office: Accounts and paperwork
mailboxes:
  claims: Claims Desk
  osd: Over, Short and Damaged
  accounts: Customer Accounts
  traffic: Traffic Desk
projects:
  QA: Quality
  DOCK: Dock Exceptions
  WHS: Warehouse Projects
background_chapters: [yard, inventory, shipping, blast, special, customers, building, emergencies, escalation]
amended_by: amendment_authority

clauses:
  amendment_authority: {kind: authority, value: [general_manager], from: [general_manager, operations_manager, safety_director]}
  signoff_expiry: {kind: option, value: absent}
  signoff_life: {kind: window, value: 5 business days, from: [4, 5, 6, 7, 8, 9], about: the life of a sign-off}

  warm_limit: {kind: threshold, value: 90 minutes, range: [60, 180], step: 15, edges: [over, at_least], about: the general limit on an inbound load's warm time}
  ice_cream_rule: {kind: option, value: present}
  ice_cream_limit: {kind: threshold, value: 30 minutes, from: [15, 20, 25, 30, 35, 40], about: the limit on warm time for ice cream}
  reseal_limit: {kind: threshold, value: 45 minutes, from: [30, 35, 40, 45], about: the limit on warm time for a resealed trailer}
  defrost_rule: {kind: option, value: present}
  shelf_minimum: {kind: window, value: 45 calendar days, from: [25, 30, 35, 40, 45, 50, 60], edges: [inclusive, exclusive], about: the general short-date limit for inbound product}
  contract_shelf_minimum: {kind: window, value: 90 calendar days, from: [75, 80, 90, 100, 110, 120], about: the short-date limit for Contract accounts}
  dating_approvers: {kind: authority, value: [service_manager], sizes: [1, 2], from: [service_manager, inventory_manager, qa_manager, operations_manager]}
  shortage_limit: {kind: threshold, value: 12 cases, from: [6, 8, 10, 12, 15, 20, 24], edges: [over, at_least], about: the inbound loss that must be reported}
  shortage_mailbox: {kind: routing, to: mailbox, value: osd, from: [osd, claims, accounts]}
  load_hold_status: {kind: wording, value: Quarantined, from: [Quarantined, Impounded, Segregated, Tagged]}
  load_project: {kind: routing, to: project, value: QA, from: [QA, DOCK, WHS]}
  load_owner: {kind: routing, to: person, value: qa_manager, from: [qa_manager, qa_technician, safety_director]}
  load_summary: {kind: wording, value: "Inbound hold {load}", from: ["Inbound hold {load}", "{load} stopped at receiving", "Disposition needed on {load}"]}
  receiving_channel: {kind: routing, to: channel, value: shift-log, from: [shift-log, dock, inventory]}

  booking_notice: {kind: window, value: 4 business days, from: [3, 4, 5, 6, 7, 8], about: the short-notice period for dock requests}
  rush_approvers: {kind: authority, value: [traffic_manager], sizes: [1, 2], from: [traffic_manager, operations_manager, general_manager, service_manager]}
  long_load: {kind: threshold, value: 16 pallets, range: [10, 20], step: 1, edges: [over, at_least], about: the load size that takes a double dock slot}
  strike_limit: {kind: threshold, value: 3 strikes, from: [2, 3, 4, 5, 6, 7], edge: at_least, about: the number of strikes that bars a carrier}
  strike_window: {kind: window, value: 90 calendar days, from: [45, 60, 75, 90, 120, 150], about: the look-back for carrier strikes}
  allergen_afternoons: {kind: option, value: present}
  floor_load_rule: {kind: option, value: absent}
  appointment_title: {kind: wording, value: "Inbound {order}", from: ["Inbound {order}", "Unload {order}", "{order} at door", "Delivery slot {order}"]}

  recall_margin: {kind: window, value: 3 calendar days, from: [2, 3, 4, 5, 6, 7, 10], about: the margin held on each side of a recall's production dates}
  lab_window: {kind: window, value: 21 calendar days, from: [12, 14, 18, 21, 25, 30, 35], edges: [inclusive, exclusive], about: the age limit for a lab certificate}
  release_limit: {kind: threshold, value: 600 cases, range: [400, 1200], step: 100, edges: [over, at_least], about: the lot size at which a release needs a sign-off}
  release_approvers: {kind: authority, value: [qa_manager, safety_director], sizes: [2], signatures_from: [1, 2], from: [qa_manager, safety_director, general_manager, operations_manager, inventory_manager]}
  allergen_release: {kind: option, value: absent}
  recall_status: {kind: wording, value: Recall Lock, from: [Recall Lock, Do Not Ship, Red Tag, Embargoed]}
  trace_channel: {kind: routing, to: channel, value: quality, from: [quality, inventory, front-office]}
  recall_project: {kind: routing, to: project, value: QA, from: [QA, WHS, DOCK]}
  recall_owner: {kind: routing, to: person, value: safety_director, from: [safety_director, qa_manager, inventory_manager]}

  pod_name: {kind: wording, value: "POD_{order}_{date}", from: ["POD_{order}_{date}", "{date}_{order}_Delivery", "{order}_Signed_{date}"]}
  swab_name: {kind: wording, value: "Inspection_{room}_{date}", from: ["Inspection_{room}_{date}", "{date}_{room}_Sanitation", "{room}_Swabs_{date}"]}
  claims_folder: {kind: routing, to: folder, value: Records/Claims, from: [Records/Claims, Records/Disputed, Records/Shortages]}
  claim_limit: {kind: threshold, value: 400 USD, range: [200, 800], step: 50, about: the delivery shortage value that makes a claim file}
  claim_mailbox: {kind: routing, to: mailbox, value: claims, from: [claims, traffic, accounts]}
  swab_limit: {kind: threshold, value: 150 units, range: [100, 300], step: 25, edges: [over, at_least], about: the failing reading for an ATP swab}
  recheck_limit: {kind: threshold, value: 60 units, from: [50, 60, 70, 80], about: the failing reading at the inspection after a failure}
  swab_verifiers: {kind: authority, value: [qa_technician, qa_manager], sizes: [2], from: [qa_technician, qa_manager, sanitation_supervisor, safety_director, operations_manager]}
  retest_rule: {kind: option, value: present}
  swab_owner: {kind: routing, to: person, value: sanitation_supervisor, from: [sanitation_supervisor, qa_manager, operations_manager]}
  free_time: {kind: threshold, value: 120 minutes, range: [60, 135], step: 15, about: the general free time at a consignee}
  contract_free_time: {kind: threshold, value: 180 minutes, range: [150, 225], step: 15, about: the free time for Contract accounts}
  detention_rate: {kind: threshold, value: 35 USD, range: [25, 60], step: 5, about: the detention charge for each half hour}

  blast_rate: {kind: threshold, value: 28 USD, range: [22, 40], step: 2, about: the blast freezing charge per pallet}
  restack_rate: {kind: threshold, value: 45 USD, range: [30, 60], step: 5, about: the restack charge per pallet}
  credit_limit: {kind: threshold, value: 250 USD, range: [150, 500], step: 50, about: the billing credit that needs a sign-off}
  credit_approvers: {kind: authority, value: [controller], from: [controller, general_manager, president]}
  count_tolerance: {kind: threshold, value: 5 cases, from: [2, 3, 4, 5, 6, 8], about: the cycle count variance that needs a second counter}
  alarm_window: {kind: window, value: 20 minutes, from: [10, 15, 20, 25, 30, 40], about: the time allowed to answer a room alarm}
  record_life: {kind: window, value: 5 years, from: [3, 4, 5, 6, 7, 8], about: the period for which warehouse records are kept}
  pallet_exchange: {kind: option, value: present}
  mock_recall: {kind: option, value: twice, from: [twice, quarterly]}
  driver_lounge: {kind: option, value: absent}
  glass_audit: {kind: option, value: present}

check:
  stated_elsewhere: [contract_shelf_minimum, signoff_life]
