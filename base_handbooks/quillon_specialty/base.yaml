format: 1
company: Quillon Specialty Underwriters
domain: insurance
about: Underwriting and policy service at a managing general agent for small commercial and surplus lines risks.
address: 88 Shockoe Terrace, Richmond, VA 23219
mail_domain: quillon.example
timezone: America/New_York
holidays: [New Year's Day, Martin Luther King Jr. Day, Presidents' Day, Memorial Day, Juneteenth, Independence Day,
  Labor Day, Thanksgiving Day, Christmas Day]
theme: meadow
handbook:
  title: Underwriting and Policy Service Guide
  subtitle: For those who hold the pen, and those who fill it
  file_name: Underwriting Guide
  document_id: QSU-UW-01
  owner: cuo
  approver: president
  revisions:
    - Compiled from the founders' memoranda, where legible.
    - Third carrier taken on; contract terms gathered into an appendix.
    - Reinstatement practice tightened at the carriers' suggestion.
    - Authorities, periods and forms of words brought up to date.

roles:
  president: {title: President, team: Executive}
  cuo: {title: Chief Underwriting Officer, team: Underwriting}
  property_head: {title: Head of Property, team: Underwriting}
  casualty_head: {title: Head of Casualty, team: Underwriting}
  senior_underwriter: {title: Senior Underwriter, team: Underwriting}
  portfolio_underwriter: {title: Portfolio Underwriter, team: Underwriting}
  carrier_manager: {title: Carrier Relations Manager, team: Underwriting}
  finance_director: {title: Finance Director, team: Finance}
  credit_manager: {title: Credit Manager, team: Finance}
  compliance_officer: {title: Compliance Officer, team: Legal}
  counsel: {title: General Counsel, team: Legal}
  claims_manager: {title: Claims Liaison, team: Claims}
  audit_manager: {title: Premium Audit Manager, team: Finance}
  distribution_head: {title: Head of Distribution, team: Distribution}
  filings_specialist: {title: Surplus Lines Specialist, team: Legal}
  operations_manager: {title: Operations Manager, team: Policy Service}
  service_lead: {title: Service Team Lead, team: Policy Service}
  assistant: {title: Underwriting Assistant, team: Policy Service}

channels:
  general: The whole firm, and its kitchen
  referrals: Consents sought and given
  underwriting: Risks, rates and opinions
  claims: Word of losses and reserves
  credit-control: Money in, and money back out
  policy-service: The service desk's own business
  production: What has been cleared, issued and invited
  broker-news: Comings and goings in the market
mailboxes:
  licensing: Producer Licensing
  compliance: Compliance
  agency: Agency Contracts
  bordereaux: Carrier Reporting
projects:
  UWR: Underwriting Referrals
  PSV: Policy Service
  TEC: Technical Review
  RNW: Renewal Board
  OPS: Office Projects
amended_by: amending_officer

clauses:
  amending_officer: {kind: authority, value: [cuo], from: [cuo, president, counsel]}
  emailed_consent: {kind: option, value: present}

  reservation_window: {kind: window, value: 45 calendar days, from: [25, 30, 35, 45, 50, 60, 75], edges: [inclusive, exclusive],
    start: the earlier submission, about: the period for which a submission reserves a risk}
  value_limit: {kind: threshold, value: 3000000 USD, range: [2000000, 5000000], step: 250000, edges: [over, at_least],
    about: the general referral limit on a submission's total insured value}
  coastal_limit: {kind: threshold, value: 1000000 USD, range: [750000, 1500000], step: 125000,
    about: the referral limit on a submission with a Tier One location}
  loss_lookback: {kind: window, value: 36 months, from: [24, 30, 36, 42, 48, 60], start: the date of loss,
    about: the look-back for an applicant's prior losses}
  loss_count: {kind: threshold, value: 3 losses, from: [2, 3, 4, 5, 6, 7], edge: at_least,
    about: the number of prior losses at which a submission is referred}
  nil_losses_ignored: {kind: option, value: absent}
  venture_rule: {kind: option, value: present}
  venture_window: {kind: window, value: 18 months, from: [9, 12, 15, 18, 24, 30], start: the first day of trading,
    about: the period for which a business is a new venture}
  letter_wait: {kind: window, value: 5 business days, from: [3, 4, 5, 6, 7, 8, 10], start: the date of the letter,
    about: the waiting period on a broker of record letter}
  license_grace: {kind: window, value: 20 calendar days, from: [10, 14, 20, 25, 30, 40], start: the expiry of the license,
    about: the grace allowed on a broker's expired license}
  license_mailbox: {kind: routing, to: mailbox, value: licensing, from: [licensing, compliance, agency]}
  cleared_status: {kind: wording, value: Cleared, from: [Cleared, Accepted, Reserved, Ready to Quote]}
  submission_project: {kind: routing, to: project, value: UWR, from: [UWR, PSV, TEC]}
  submission_owner: {kind: routing, to: person, value: senior_underwriter, from: [senior_underwriter, property_head, portfolio_underwriter]}
  submission_summary: {kind: wording, value: "New business referral {submission}",
    from: ["New business referral {submission}", "Underwriter to see {submission}", "{submission} is beyond the desk"]}

  backdate_window: {kind: window, value: 20 calendar days, from: [14, 16, 20, 24, 28, 30, 35], edges: [inclusive, exclusive],
    start: the effective date, about: the general limit on backdating an endorsement without consent}
  corvane_backdate: {kind: window, value: 7 calendar days, from: [3, 5, 6, 7, 9, 10], start: the effective date,
    about: the limit on backdating an endorsement to a Corvane policy}
  increase_limit: {kind: threshold, value: 250000 USD, range: [150000, 450000], step: 25000, edges: [over, at_least],
    about: the mid-term increase in insured value that needs consent}
  increases_accumulate: {kind: option, value: present}
  endorsement_approvers: {kind: authority, value: [property_head, cuo], sizes: [2], signatures_from: [1, 2],
    from: [property_head, cuo, senior_underwriter, portfolio_underwriter, casualty_head]}
  waiver_limit: {kind: threshold, value: 100 USD, range: [50, 200], step: 25, about: the additional premium that is too small to charge}
  return_retention: {kind: option, value: absent}
  retention_share: {kind: threshold, value: 10%, from: [5, 8, 10, 12, 15, 20], about: the share of a return premium that is retained}
  endorsement_project: {kind: routing, to: project, value: PSV, from: [UWR, PSV, TEC]}
  endorsement_owner: {kind: routing, to: person, value: portfolio_underwriter, from: [portfolio_underwriter, senior_underwriter, carrier_manager]}
  endorsement_subject: {kind: wording, value: "Endorsement issued {request}",
    from: ["Endorsement issued {request}", "Policy change confirmed {request}", "{request} has been endorsed"]}
  endorsement_channel: {kind: routing, to: channel, value: production, from: [production, policy-service, underwriting]}

  reinstatement_window: {kind: window, value: 21 calendar days, from: [15, 18, 21, 25, 28, 30, 35], edges: [inclusive, exclusive],
    start: the cancellation date, about: the general time allowed for paying after cancellation}
  preferred_terms: {kind: option, value: present}
  preferred_window: {kind: window, value: 45 calendar days, from: [40, 42, 45, 50, 55, 60], start: the cancellation date,
    about: the time allowed for paying on a Preferred broker's policy}
  lapse_window: {kind: window, value: 7 calendar days, from: [4, 5, 7, 8, 10, 12], start: the cancellation date,
    about: the period within which payment restores cover without a lapse}
  shortfall_limit: {kind: threshold, value: 50 USD, range: [20, 90], step: 10, about: the shortfall tolerated in a payment of arrears}
  arrears_limit: {kind: threshold, value: 4000 USD, range: [2500, 6500], step: 500, edges: [over, at_least],
    about: the arrears at which a reinstatement needs consent}
  repeat_window: {kind: window, value: 12 months, from: [6, 8, 9, 12, 15, 18], start: the earlier reinstatement,
    about: the look-back for an earlier reinstatement}
  reinstatement_approvers: {kind: authority, value: [finance_director, cuo], sizes: [2], signatures_from: [1, 2],
    from: [finance_director, cuo, casualty_head, property_head, president]}
  lender_request: {kind: option, value: absent}
  reinstatement_project: {kind: routing, to: project, value: TEC, from: [UWR, PSV, TEC]}
  reinstatement_owner: {kind: routing, to: person, value: senior_underwriter, from: [senior_underwriter, compliance_officer, portfolio_underwriter]}
  reinstatement_subject: {kind: wording, value: "Reinstatement decision {policy}",
    from: ["Reinstatement decision {policy}", "Our answer on {policy}", "{policy} after cancellation"]}
  lapse_contact: {kind: routing, to: person, value: carrier_manager, from: [carrier_manager, compliance_officer, filings_specialist]}

  diary_window: {kind: window, value: 90 calendar days, from: [85, 90, 95, 100, 110, 120], edges: [inclusive, exclusive],
    start: the day of the run, about: the distance from expiry at which a renewal falls due}
  notice_window: {kind: window, value: 60 calendar days, from: [45, 50, 55, 60, 65, 70], start: the day of the run,
    about: the distance from expiry at which it is too late for the desk to give notice of nonrenewal}
  ratio_limit: {kind: threshold, value: 60%, from: [50, 55, 60, 65, 70, 75, 80], about: the general loss ratio at which a renewal is referred}
  grade_c_ratio: {kind: threshold, value: 35%, from: [20, 25, 30, 35, 40, 45], about: the loss ratio at which a Grade C renewal is referred}
  catastrophe_relief: {kind: option, value: present}
  renewal_uplift: {kind: threshold, value: 6%, from: [3, 4, 5, 6, 7, 8, 9], about: the standard increase in premium at renewal}
  clean_renewal: {kind: option, value: absent}
  renewal_reviewer: {kind: routing, to: person, value: casualty_head, from: [casualty_head, portfolio_underwriter, property_head]}
  review_title: {kind: wording, value: "Renewal review {policy}", from: ["Renewal review {policy}", "Second look at {policy}", "{policy} before expiry"]}
  invitation_subject: {kind: wording, value: "Renewal invitation {policy}",
    from: ["Renewal invitation {policy}", "Terms for next year {policy}", "{policy} is invited to renew"]}

  quote_life: {kind: window, value: 30 calendar days, from: [14, 20, 21, 30, 40, 45], about: the life of a quotation}
  binder_life: {kind: window, value: 30 calendar days, from: [20, 25, 30, 40, 45, 60], about: the life of a binder}
  credit_cap: {kind: threshold, value: 15%, from: [10, 12, 15, 18, 20, 25], about: the schedule credit an underwriter may give alone}
  moratorium_callers: {kind: authority, value: [property_head], sizes: [1, 2], from: [property_head, cuo, president]}
  inspection_limit: {kind: threshold, value: 500000 USD, range: [300000, 800000], step: 100000, about: the building value that calls for an inspection}
  drone_surveys: {kind: option, value: absent}
  audit_window: {kind: window, value: 60 calendar days, from: [45, 50, 60, 70, 75, 90], about: the time allowed for a premium audit}
  audit_visit_limit: {kind: threshold, value: 20000 USD, range: [10000, 35000], step: 5000, about: the deposit premium that calls for a physical audit}
  certificate_sampling: {kind: option, value: quarterly, from: [absent, monthly, quarterly]}
  bordereau_window: {kind: window, value: 10 business days, from: [6, 7, 8, 10, 12, 15], about: the time allowed for sending the bordereaux}
  retention_period: {kind: window, value: 10 years, from: [7, 8, 9, 10, 12, 15], about: the period for which a policy file is kept}

constraints:
  - coastal_limit < value_limit
  - corvane_backdate < backdate_window
  - lapse_window < reinstatement_window
  - reinstatement_window < preferred_window
  - notice_window < diary_window
  - grade_c_ratio < ratio_limit

background_chapters: [quoting, certificates, audit, bordereaux, errors, housekeeping, specimens, forms, loss-runs, accounts, lessons]

check:
  stated_elsewhere: [corvane_backdate, endorsement_approvers, loss_lookback, renewal_uplift, shortfall_limit, waiver_limit]
