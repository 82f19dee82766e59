format: 1
company: Saltmarsh Hotels
domain: hr
about: The HR desk of seven coastal hotels with hourly and seasonal staff.
address: 28 Net House Lane, Beaufort, NC 28516
mail_domain: saltmarshhotels.example
timezone: America/New_York
holidays: [New Year's Day, Martin Luther King Jr. Day, Memorial Day, Independence Day, Labor Day, Veterans Day,
  Thanksgiving Day, Christmas Day]
theme: sand
handbook:
  title: Human Resources Desk Guide
  subtitle: Questions and answers for the HR Coordinator
  file_name: HR Desk Guide
  document_id: HR-07
  owner: hr_manager
  approver: people_director
  revisions:
    - Seven hotel binders gathered into one guide.
    - Staff housing and storm chapters written after the autumn evacuations.
    - Attendance moved to points, and bonus claims brought to the desk.
    - Figures, approvers and message wording refreshed for the new season.

roles:
  coo: {title: Chief Operating Officer, team: Leadership}
  people_director: {title: Director of People, team: Human Resources}
  hr_manager: {title: HR Manager, team: Human Resources}
  relations_manager: {title: Employee Relations Manager, team: Human Resources}
  leave_specialist: {title: Leave Specialist, team: Human Resources}
  benefits_manager: {title: Benefits Manager, team: Human Resources}
  talent_manager: {title: Recruiting Manager, team: Human Resources}
  pay_analyst: {title: Compensation Analyst, team: Human Resources}
  payroll_manager: {title: Payroll Manager, team: Finance}
  finance_director: {title: Finance Director, team: Finance}
  operations_director: {title: Director of Operations, team: Operations}
  rooms_director: {title: Director of Rooms, team: Operations}
  dining_director: {title: Director of Dining, team: Operations}
  safety_manager: {title: Safety Manager, team: Operations}
  housing_manager: {title: Housing Manager, team: Operations}
  desk_lead: {title: HR Desk Lead, team: Human Resources}
  season_planner: {title: Workforce Planner, team: Human Resources}
  coordinator: {title: HR Coordinator, team: Human Resources}

channels:
  all-hotels: News from all seven hotels
  people-team: Everyday talk in Human Resources
  people-approvals: Exceptions asked for and granted
  supervisors: Hotel supervisors and the support office
  shift-cover: Gaps in the schedule
  staffing: Headcount and the season ahead
  payroll-prep: What is going into the next payroll
  weather-and-roads: Storms, ferries and bridges
mailboxes:
  housing: Staff Housing
  arrivals: New Arrivals
  lodging: Lodging Office
  safety: Safety Office
  claims: Injury Claims
projects:
  HIRE: Offers
  REL: Employee Relations
  CASE: People Cases
  HOUS: Staff Housing
  DESK: HR Desk Projects
amended_by: amendment_authority
background_chapters: [hallway, leaving, year]

clauses:
  amendment_authority: {kind: authority, value: [people_director], from: [people_director, coo, hr_manager]}

  offer_margin: {kind: threshold, value: 6%, from: [3, 4, 5, 6, 8, 10, 12], edges: [over, at_least],
    about: the margin above the band midpoint at which an offer needs approval}
  rate_approvers: {kind: authority, value: [pay_analyst, finance_director], sizes: [2], signatures_from: [1, 2],
    from: [pay_analyst, finance_director, people_director, operations_director, talent_manager]}
  rehire_wait: {kind: window, value: 12 months, from: [6, 8, 9, 12, 15, 18], start: the last day worked,
    about: the wait before someone who left with code W may be rehired}
  return_rule: {kind: option, value: present}
  return_window: {kind: window, value: 10 months, from: [5, 7, 8, 10, 13, 16], start: the last day worked,
    about: the period in which a returner earns the welcome-back premium}
  return_premium: {kind: threshold, value: 0.75 USD, from: [0.35, 0.45, 0.55, 0.65, 0.75, 0.85],
    about: the hourly welcome-back premium}
  bar_age: {kind: threshold, value: 21 years, edge: at_least, from: [21, 22, 23, 24, 25, 26],
    about: the minimum age for a Bartender or Night Auditor}
  start_lead: {kind: window, value: 8 business days, from: [6, 7, 8, 9, 10, 12, 14], start: the day the letter is written,
    about: the lead time before a new hire may start}
  offer_window: {kind: window, value: 5 calendar days, from: [2, 3, 4, 5, 6, 7], start: the day the letter is written,
    about: the time a candidate has to answer an offer}
  offer_hold_owner: {kind: routing, to: person, value: talent_manager, from: [talent_manager, hr_manager, relations_manager]}

  service_share: {kind: threshold, value: 80%, from: [70, 72, 75, 78, 80, 85], about: the staff share of a banquet service charge}
  tip_count_witness: {kind: option, value: present}
  staff_meal: {kind: option, value: free, from: [absent, free, at_cost]}
  advance_limit: {kind: threshold, value: 16 hours, from: [8, 12, 16, 20, 24, 32], edges: [over, at_least],
    about: the limit on how far a leave balance may be overdrawn}
  seasonal_no_advance: {kind: option, value: absent}

  schedule_posting: {kind: window, value: 14 calendar days, from: [10, 12, 14, 16, 18, 21], about: the lead time for posting schedules}
  rest_gap: {kind: window, value: 10 hours, from: [8, 9, 10, 11, 12, 13], about: the rest between two shifts}
  open_shift_bids: {kind: option, value: absent}
  shift_change_notice: {kind: window, value: 4 calendar days, edge: exclusive, from: [2, 3, 4, 5, 6, 7],
    start: the day the employee was told, about: the notice owed when a shift is moved earlier}
  cover_limit: {kind: threshold, value: 32 hours, from: [20, 24, 28, 32, 36, 40], edges: [over, at_least],
    about: the length of approved leave that calls for a cover post}
  cover_channel: {kind: routing, to: channel, value: shift-cover, from: [shift-cover, staffing, supervisors]}

  leave_wait: {kind: window, value: 90 calendar days, from: [60, 75, 90, 105, 120, 150], start: the hire date,
    about: the settling-in period in which no paid time off is taken}
  leave_notice: {kind: window, value: 14 calendar days, edge: exclusive, from: [10, 12, 14, 16, 18, 21],
    start: the request date, about: the standard notice for paid time off}
  island_notice: {kind: window, value: 28 calendar days, edge: exclusive, from: [24, 26, 28, 30, 32, 35],
    start: the request date, about: the notice for paid time off at a ferry hotel}
  blackout_waivers: {kind: authority, value: [operations_director], sizes: [1, 2],
    from: [operations_director, rooms_director, dining_director, coo, hr_manager]}
  exam_rule: {kind: option, value: present}
  leave_subject: {kind: wording, value: "Your time off {request}",
    from: ["Your time off {request}", "Answer to request {request}", "{request} has been looked at", "Leave desk reply {request}"]}
  protected_to: {kind: routing, to: person, value: leave_specialist, from: [leave_specialist, benefits_manager, relations_manager]}
  protected_subject: {kind: wording, value: "Please call about {request}",
    from: ["Please call about {request}", "Private handover {request}", "{request} is yours now"]}

  late_grace: {kind: threshold, value: 7 minutes, from: [4, 5, 7, 9, 10, 12, 15], edges: [over, at_least],
    about: the lateness at which a point is given}
  very_late: {kind: threshold, value: 60 minutes, from: [30, 40, 45, 60, 75, 90], about: the lateness at which two points are given}
  call_notice: {kind: threshold, value: 120 minutes, edge: at_least, from: [60, 90, 120, 150, 180, 240],
    about: the notice expected when calling out of a shift}
  friday_point: {kind: option, value: absent}
  points_window: {kind: window, value: 9 months, from: [7, 8, 9, 10, 11, 12], start: the earlier incident,
    about: the standard rolling window for attendance points}
  seasonal_window: {kind: window, value: 90 calendar days, from: [60, 75, 90, 105, 120, 135], start: the earlier incident,
    about: the rolling window for a seasonal employee's attendance points}
  coaching_points: {kind: threshold, value: 6 points, edge: at_least, range: [4, 9], step: 1, about: the points total for Coaching}
  written_points: {kind: threshold, value: 12 points, edge: at_least, range: [10, 15], step: 1, about: the points total for a Warning}
  review_points: {kind: threshold, value: 18 points, edge: at_least, range: [16, 21], step: 1, about: the points total for a Review}
  point_waivers: {kind: authority, value: [relations_manager], sizes: [1, 2],
    from: [relations_manager, hr_manager, people_director, operations_director]}
  warning_subject: {kind: wording, value: "Attendance warning {incident}",
    from: ["Attendance warning {incident}", "Written notice {incident}", "About your attendance: {incident}"]}
  review_project: {kind: routing, to: project, value: REL, from: [REL, CASE, DESK]}
  review_owner: {kind: routing, to: person, value: relations_manager, from: [relations_manager, hr_manager, people_director]}
  review_summary: {kind: wording, value: "Attendance review {incident}",
    from: ["Attendance review {incident}", "Points limit reached {incident}", "{incident} for a hearing"]}
  attendance_channel: {kind: routing, to: channel, value: people-team, from: [people-team, staffing, payroll-prep]}
  dismissal_approvers: {kind: authority, value: [people_director], sizes: [1, 2], from: [people_director, coo, operations_director]}

  referral_bonus: {kind: threshold, value: 300 USD, range: [200, 400], step: 25, about: the standard referral bonus}
  hard_fill_rule: {kind: option, value: present}
  hard_fill_bonus: {kind: threshold, value: 600 USD, range: [450, 800], step: 50, about: the referral bonus for a hard-to-fill job}
  referral_service: {kind: window, value: 90 calendar days, edge: exclusive, from: [60, 70, 80, 90, 100, 120],
    start: the hire date, about: the service a referred hire must complete}
  claim_window: {kind: window, value: 30 calendar days, from: [14, 20, 25, 30, 35, 45], edges: [inclusive, exclusive],
    start: the hire date, about: the time allowed for filing a referral claim}
  completion_rate: {kind: threshold, value: 1.25 USD, from: [0.85, 0.95, 1.15, 1.25, 1.35, 1.45], about: the hourly completion bonus}
  completion_cap: {kind: threshold, value: 900 USD, range: [700, 1200], step: 50, about: the cap on a completion bonus}
  completion_hours: {kind: threshold, value: 400 hours, edge: at_least, range: [300, 500], step: 25,
    about: the hours needed for a completion bonus}
  training_hours_rule: {kind: option, value: absent}
  early_grace: {kind: window, value: 5 calendar days, from: [2, 3, 5, 7, 10, 12], start: the last day worked,
    about: how early a seasonal employee may finish without a release}
  release_approvers: {kind: authority, value: [operations_director, hr_manager], sizes: [2], signatures_from: [1, 2],
    from: [operations_director, hr_manager, rooms_director, dining_director, finance_director]}
  bonus_points: {kind: threshold, value: 8 points, range: [5, 11], step: 1, edges: [over, at_least],
    about: the season's points total that halves a completion bonus}
  bonus_subject: {kind: wording, value: "Bonus claim {claim}",
    from: ["Bonus claim {claim}", "Why {claim} was not paid", "News on your bonus, {claim}"]}
  bonus_channel: {kind: routing, to: channel, value: payroll-prep, from: [payroll-prep, people-team, staffing]}

  housing_miles: {kind: threshold, value: 50 miles, from: [30, 40, 50, 60, 75, 90], edges: [over, at_least],
    about: the distance from home that qualifies a new hire for a bed}
  housing_mailbox: {kind: routing, to: mailbox, value: housing, from: [housing, arrivals, lodging]}
  housing_rent: {kind: threshold, value: 95 USD, range: [70, 130], step: 5, about: the weekly rent for a staff bed}
  housing_guests: {kind: option, value: present}
  damage_limit: {kind: threshold, value: 200 USD, range: [100, 350], step: 25, about: the damage estimate that pauses a completion bonus}
  injury_mailbox: {kind: routing, to: mailbox, value: safety, from: [safety, claims]}
  shoe_allowance: {kind: threshold, value: 60 USD, range: [40, 90], step: 5, about: the yearly allowance for slip-resistant shoes}
  exit_interviews: {kind: option, value: present}
  file_retention: {kind: window, value: 7 years, from: [5, 6, 7, 8, 9, 10], about: the time a personnel file is kept}

check:
  stated_elsewhere: [bonus_points, cover_limit, leave_wait, seasonal_window]
