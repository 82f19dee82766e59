format: 1
company: Orrin Instruments
domain: hr
about: A 900-person maker of laboratory instruments, and its People Operations team.
address: 4410 Tamarack Prairie Road, Madison, WI 53719
mail_domain: orrin-instruments.example
timezone: America/Chicago
holidays: [New Year's Day, Martin Luther King Jr. Day, Memorial Day, Juneteenth, Independence Day, Labor Day,
  Thanksgiving Day, Day after Thanksgiving, Christmas Day]
theme: plum

handbook:
  title: People Operations Handbook
  subtitle: Looking after our colleagues and their records
  file_name: People Operations Handbook
  document_id: OI-PO-100
  owner: ops_director
  approver: cpo
  revisions:
    - Gathered the desk notes of the Madison and Stoughton teams into one volume.
    - Moved personnel files from cabinets to the shared drive. Added lactation and pregnancy guidance.
    - Rewrote the separation chapters with Legal. Added the supplements for particular groups.
    - Yearly review of limits, deadlines, approvers and destinations throughout.

roles:
  cpo: {title: Chief People Officer, team: People}
  ops_director: {title: Director of People Operations, team: People}
  er_director: {title: Director of Employee Relations, team: People}
  ops_manager: {title: People Operations Manager, team: People}
  team_lead: {title: People Services Lead, team: People}
  coordinator: {title: People Operations Coordinator, team: People}
  partner: {title: Senior People Partner, team: People}
  benefits_manager: {title: Benefits Manager, team: People}
  leave_specialist: {title: Leave and Accommodations Specialist, team: People}
  learning_manager: {title: Learning and Development Manager, team: People}
  general_counsel: {title: General Counsel, team: Legal}
  counsel: {title: Employment Counsel, team: Legal}
  trade_officer: {title: Trade Compliance Officer, team: Legal}
  controller: {title: Controller, team: Finance}
  payroll_manager: {title: Payroll Manager, team: Finance}
  it_manager: {title: IT Service Manager, team: IT}
  vp_manufacturing: {title: Vice President of Manufacturing, team: Manufacturing}
  vp_commercial: {title: Vice President of Commercial Operations, team: Commercial}

channels:
  people-team: Everyday talk within the People team
  people-desk: The service desk's queues and end-of-run notes
  people-leads: People leadership, Legal and department heads
  managers-corner: Supervisors' questions and news for the People team
  learning: Courses, tuition and training
  records-room: Scanning, filing and retention
  legal-notices: Notices from the Legal team
  orrin-commons: Company-wide news and chatter

mailboxes:
  people: People Desk
  benefits: Benefits
  speakup: Speak Up Line
  export-control: Export Control
  legal-intake: Legal Intake

projects:
  SEP: Separations
  EXIT: Exit Interviews
  ITS: IT Service Desk
  IAM: Identity and Access
  PPL: People Casework
  AUD: Records Audit

background_chapters: [recruiting, job-grades, contingent, visas, accommodations, benefits, attendance, fitness,
  supervisors, people-data, recognition, references, year, questions, retention]
amended_by: handbook_owner

clauses:
  handbook_owner: {kind: authority, value: [ops_director]}

  # Service
  bridge_gap: {kind: window, value: 12 months, from: [4, 6, 9, 12, 15, 18, 24], about: the longest break after which a rehire keeps earlier service}
  agency_credit: {kind: option, value: absent}
  long_service: {kind: window, value: 10 years, edge: exclusive, from: [6, 7, 8, 10, 12, 15], about: the service that makes someone a long-service colleague}

  # Hiring and changes
  offer_life: {kind: window, value: 5 business days, range: [3, 10], about: the time a candidate has to accept an offer}
  adverse_wait: {kind: window, value: 7 business days, range: [5, 10], about: the wait after a pre-adverse action notice}
  referral_award: {kind: threshold, value: 1500 USD, range: [750, 3000], step: 250, about: the referral award}
  relocation_limit: {kind: threshold, value: 8000 USD, range: [5000, 15000], step: 1000, about: the relocation package that needs further approval}
  relocation_approvers: {kind: authority, value: [controller], from: [controller, cpo, ops_director], sizes: [1, 2]}
  intro_period: {kind: window, value: 90 calendar days, from: [45, 60, 75, 90, 120, 150], about: the introductory period}
  raise_limit: {kind: threshold, value: 8%, range: [4, 12], edges: [over, at_least], about: the pay increase that needs a second signature}
  raise_approvers: {kind: authority, value: [cpo, controller], from: [cpo, controller, ops_director, benefits_manager], sizes: [1, 2]}
  warning_life: {kind: window, value: 12 months, from: [6, 8, 9, 12, 15, 18], about: the time for which a written warning stays live}
  bereavement_days: {kind: threshold, value: 5 days, range: [3, 8], about: paid bereavement leave}
  parental_leave: {kind: window, value: 10 weeks, range: [6, 14], about: paid parental leave}
  concern_reply: {kind: window, value: 2 business days, range: [1, 6], about: the time to acknowledge a concern}
  remote_abroad: {kind: option, value: present}

  # Separations
  termination_authority: {kind: authority, value: [cpo, er_director], from: [cpo, er_director, general_counsel, ops_director], sizes: [2]}
  authorization_life: {kind: window, value: 21 calendar days, from: [14, 18, 21, 25, 30, 35, 40], edges: [inclusive, exclusive], about: the life of an authorization to terminate}
  leave_review_window: {kind: window, value: 60 calendar days, from: [30, 45, 60, 75, 90, 120], about: the period after a return from leave in which a termination needs legal clearance}
  severance_limit: {kind: threshold, value: 10000 USD, range: [6000, 18000], step: 1000, edges: [over, at_least], about: the severance that needs financial approval}
  severance_approvers: {kind: authority, value: [controller], from: [controller, payroll_manager, benefits_manager], sizes: [1]}
  notice_period: {kind: window, value: 14 calendar days, edge: exclusive, from: [10, 12, 14, 18, 21, 24, 28], about: the notice that earns a PTO payout on resignation}
  rescind_window: {kind: window, value: 3 business days, range: [2, 7], about: the time in which a resignation may be taken back as of right}
  payout_cap: {kind: threshold, value: 80 hours, range: [40, 120], step: 8, about: the most PTO paid out on separation}
  long_service_payout: {kind: option, value: present}
  clawback_window: {kind: window, value: 12 months, from: [6, 9, 12, 15, 18, 24], about: the period in which tuition payments are repayable on resignation}
  retiree_waiver: {kind: option, value: absent}
  export_notice: {kind: option, value: present}
  export_desk: {kind: routing, to: mailbox, value: export-control, from: [export-control, legal-intake]}
  access_queue: {kind: routing, to: project, value: ITS, from: [ITS, IAM]}
  access_summary: {kind: wording, value: "End access {employee id}", from: ["End access {employee id}", "Account closure {employee id}", "Leaver checklist {employee id}"]}
  separation_escalation: {kind: routing, to: person, value: counsel, from: [counsel, partner, er_director]}
  hold_subject: {kind: wording, value: "Separation paused {employee id}", from: ["Separation paused {employee id}", "Review needed {employee id}", "Confidential hold {employee id}"]}

  # Exit interviews
  exit_service: {kind: window, value: 12 months, edge: exclusive, from: [6, 9, 12, 15, 18, 24, 30], about: the service needed for an exit interview}
  exit_hours: {kind: threshold, value: 24 hours, edge: at_least, edges: [over, at_least], range: [18, 32], step: 2, about: the length of working week needed for an exit interview}
  exit_horizon: {kind: window, value: 18 calendar days, from: [12, 14, 16, 18, 21, 24], about: how far ahead of a last day an exit interview is booked}
  exit_window: {kind: window, value: 5 business days, range: [4, 9], about: how long before the last day an exit interview may be held}
  exit_length: {kind: window, value: 30 minutes, from: [20, 25, 30, 40, 45, 50], about: the length of an ordinary exit interview}
  senior_grade: {kind: threshold, value: "9", edge: at_least, range: [7, 12], about: the job grade from which a leaver sees the senior exit interviewer}
  exit_interviewer: {kind: routing, to: person, value: partner, from: [partner, learning_manager, benefits_manager]}
  senior_interviewer: {kind: routing, to: person, value: er_director, from: [er_director, cpo]}
  exit_title: {kind: wording, value: "Conversation with {name}", from: ["Conversation with {name}", "Listening session for {name}", "People check-in for {name}"]}
  long_service_hour: {kind: option, value: present}
  concern_interview: {kind: option, value: present}
  intern_interview: {kind: option, value: absent}

  # Tuition
  tuition_service: {kind: window, value: 6 months, edge: exclusive, from: [3, 6, 9, 12, 15, 18], about: the service needed for tuition reimbursement}
  claim_window: {kind: window, value: 45 calendar days, from: [25, 30, 35, 40, 45, 50, 60], edges: [inclusive, exclusive], about: the general time limit for a tuition claim}
  field_claim_window: {kind: window, value: 75 calendar days, from: [65, 70, 75, 80, 85, 90], about: the time limit for a Field Service tuition claim}
  tuition_cap: {kind: threshold, value: 4500 USD, range: [3000, 5250], step: 250, about: the yearly tuition allowance}
  full_allowance_hours: {kind: threshold, value: 32 hours, edge: at_least, range: [26, 36], step: 2, about: the weekly hours that earn the full tuition allowance}
  book_cap: {kind: threshold, value: 150 USD, range: [75, 250], step: 25, about: the most allowed for books on one tuition claim}
  large_claim: {kind: threshold, value: 2000 USD, range: [1400, 2600], step: 200, edges: [over, at_least], about: the tuition payment that needs a release}
  tuition_approvers: {kind: authority, value: [learning_manager], from: [learning_manager, benefits_manager, controller, ops_director], sizes: [1, 2]}
  passing_grade: {kind: option, value: c, from: [c, b_minus]}
  lab_fees: {kind: option, value: present}
  leave_extension: {kind: option, value: present}
  tuition_reviewer: {kind: routing, to: person, value: learning_manager, from: [learning_manager, benefits_manager, partner]}
  tuition_channel: {kind: routing, to: channel, value: learning, from: [learning, people-desk, people-team]}
  claim_subject: {kind: wording, value: "Your tuition claim {claim id}", from: ["Your tuition claim {claim id}", "Education benefit decision {claim id}", "News about request {claim id}"]}

  # Records
  file_name: {kind: wording, value: "{employee id}_{code}_{date}", from: ["{employee id}_{code}_{date}", "{date}_{employee id}_{code}", "{code}_{date}_{employee id}"]}
  medical_folder: {kind: routing, to: folder, value: Confidential Medical, from: [Confidential Medical, Health Papers, Restricted Care]}
  i9_folder: {kind: routing, to: folder, value: Work Authorization, from: [Work Authorization, Eligibility Binder, Verification Forms]}
  late_paper: {kind: window, value: 20 business days, from: [10, 12, 15, 20, 25, 30], edges: [inclusive, exclusive], about: the time in which a signed paper should reach the scanner}
  audit_owner: {kind: routing, to: person, value: ops_director, from: [ops_director, counsel, partner]}
  return_subject: {kind: wording, value: "Paper returned {scan id}", from: ["Paper returned {scan id}", "Signature needed {scan id}", "Unable to file {scan id}"]}
  filing_channel: {kind: routing, to: channel, value: records-room, from: [records-room, people-desk, people-team]}
  lab_certificates: {kind: option, value: present}
  refused_signature: {kind: option, value: present}

constraints:
  - large_claim + 600 <= tuition_cap

check:
  stated_elsewhere: [long_service, notice_period]
