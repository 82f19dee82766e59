format: 1
about: The reference suite. 65 tasks from all ten companies and all forty scenarios.
seed: 65
spec: standard
tasks:
  # finance
  - {base: brackett_equipment, scenario: accrue_purchases, format: pdf, stale_copy: true}
  - {base: brackett_equipment, scenario: accrue_purchases, format: docx, stale_copy: false}
  - {base: brackett_equipment, scenario: floor_plan_run, format: html, stale_copy: false}
  - {base: brackett_equipment, scenario: floor_plan_run, format: pdf, stale_copy: false}
  - {base: brackett_equipment, scenario: refund_web_returns, format: docx, stale_copy: true}
  - {base: brackett_equipment, scenario: review_credit_holds, format: html, stale_copy: false}
  - {base: halden_roe, scenario: audit_expenses, format: pdf, stale_copy: false}
  - {base: halden_roe, scenario: audit_expenses, format: docx, stale_copy: false}
  - {base: halden_roe, scenario: change_vendors, format: html, stale_copy: true}
  - {base: halden_roe, scenario: clear_suspense, format: pdf, stale_copy: false}
  - {base: halden_roe, scenario: clear_suspense, format: docx, stale_copy: false}
  - {base: halden_roe, scenario: match_invoices, format: html, stale_copy: false}
  # hr
  - {base: orrin_instruments, scenario: exit_interviews, format: pdf, stale_copy: true}
  - {base: orrin_instruments, scenario: exit_interviews, format: pdf, stale_copy: false}
  - {base: orrin_instruments, scenario: file_papers, format: docx, stale_copy: false}
  - {base: orrin_instruments, scenario: file_papers, format: html, stale_copy: false}
  - {base: orrin_instruments, scenario: offboarding, format: pdf, stale_copy: true}
  - {base: orrin_instruments, scenario: offboarding, format: docx, stale_copy: false}
  - {base: orrin_instruments, scenario: tuition_claims, format: html, stale_copy: false}
  - {base: saltmarsh_hotels, scenario: decide_leave, format: pdf, stale_copy: false}
  - {base: saltmarsh_hotels, scenario: decide_leave, format: docx, stale_copy: true}
  - {base: saltmarsh_hotels, scenario: pay_bonuses, format: html, stale_copy: false}
  - {base: saltmarsh_hotels, scenario: pay_bonuses, format: pdf, stale_copy: false}
  - {base: saltmarsh_hotels, scenario: score_attendance, format: docx, stale_copy: false}
  - {base: saltmarsh_hotels, scenario: write_offers, format: html, stale_copy: true}
  # insurance
  - {base: quillon_specialty, scenario: decide_reinstatements, format: pdf, stale_copy: false}
  - {base: quillon_specialty, scenario: decide_reinstatements, format: pdf, stale_copy: false}
  - {base: quillon_specialty, scenario: issue_endorsements, format: docx, stale_copy: false}
  - {base: quillon_specialty, scenario: issue_endorsements, format: html, stale_copy: true}
  - {base: quillon_specialty, scenario: triage_submissions, format: pdf, stale_copy: false}
  - {base: quillon_specialty, scenario: triage_submissions, format: docx, stale_copy: false}
  - {base: quillon_specialty, scenario: work_renewals, format: html, stale_copy: false}
  - {base: tamarack_mutual, scenario: book_inspections, format: pdf, stale_copy: true}
  - {base: tamarack_mutual, scenario: book_inspections, format: docx, stale_copy: false}
  - {base: tamarack_mutual, scenario: settle_claims, format: html, stale_copy: false}
  - {base: tamarack_mutual, scenario: settle_claims, format: pdf, stale_copy: false}
  - {base: tamarack_mutual, scenario: triage_notices, format: docx, stale_copy: true}
  - {base: tamarack_mutual, scenario: write_demands, format: html, stale_copy: false}
  # logistics
  - {base: northgate_cold, scenario: book_appointments, format: pdf, stale_copy: false}
  - {base: northgate_cold, scenario: book_appointments, format: pdf, stale_copy: false}
  - {base: northgate_cold, scenario: disposition_loads, format: docx, stale_copy: true}
  - {base: northgate_cold, scenario: disposition_loads, format: html, stale_copy: false}
  - {base: northgate_cold, scenario: file_scans, format: pdf, stale_copy: false}
  - {base: northgate_cold, scenario: work_lot_holds, format: docx, stale_copy: false}
  - {base: redtail_freight, scenario: audit_accessorials, format: html, stale_copy: true}
  - {base: redtail_freight, scenario: audit_accessorials, format: pdf, stale_copy: false}
  - {base: redtail_freight, scenario: build_pay_run, format: docx, stale_copy: false}
  - {base: redtail_freight, scenario: build_pay_run, format: html, stale_copy: false}
  - {base: redtail_freight, scenario: intake_claims, format: pdf, stale_copy: true}
  - {base: redtail_freight, scenario: vet_carriers, format: docx, stale_copy: false}
  # medical
  - {base: cobalt_billing, scenario: place_collections, format: html, stale_copy: false}
  - {base: cobalt_billing, scenario: place_collections, format: pdf, stale_copy: false}
  - {base: cobalt_billing, scenario: post_remittances, format: pdf, stale_copy: true}
  - {base: cobalt_billing, scenario: post_remittances, format: docx, stale_copy: false}
  - {base: cobalt_billing, scenario: resolve_credits, format: html, stale_copy: false}
  - {base: cobalt_billing, scenario: resolve_credits, format: pdf, stale_copy: false}
  - {base: cobalt_billing, scenario: work_denials, format: docx, stale_copy: true}
  - {base: cobalt_billing, scenario: work_denials, format: html, stale_copy: false}
  - {base: larkspur_infusion, scenario: financial_assistance, format: pdf, stale_copy: false}
  - {base: larkspur_infusion, scenario: financial_assistance, format: docx, stale_copy: false}
  - {base: larkspur_infusion, scenario: prior_authorization, format: html, stale_copy: true}
  - {base: larkspur_infusion, scenario: prior_authorization, format: pdf, stale_copy: false}
  - {base: larkspur_infusion, scenario: review_drug_charges, format: docx, stale_copy: false}
  - {base: larkspur_infusion, scenario: review_drug_charges, format: html, stale_copy: false}
  - {base: larkspur_infusion, scenario: schedule_follow_up, format: pdf, stale_copy: true}
