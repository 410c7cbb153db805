export const README = `EVIDENCE BUNDLE

A test report on a mobile device's biometrics (ISO/IEC TS 19795-9), with all that its figures were computed from.
Subjects are known by code alone. Their records are still personal data, so handle them as such.

  report.pdf       The report, as PDF/A. report.docx has the same text
  results.json     Every figure and finding. results.xlsx has them for a spreadsheet
  campaign/        The plan, crew, device log and scores. Any vendor-scores file is the vendor's data, not the lab's
  exclusions.csv   Transactions that the lab set aside, and why
  amendments.csv   Changes to the plan after collection began, and why
  manifest.json    The report's number, the audit trail's head, and each file's size and SHA-256
  manifest.sig     The lab's Ed25519 signature over manifest.json
  public-key.pem   The key that made the signature

HOW TO CHECK IT

Ask the lab for its key's fingerprint, by a route other than the one that brought this file: anyone can sign a
bundle with a key of their own. Then, with Upperbound installed:

  upperbound verify BUNDLE.zip --key FINGERPRINT

That checks the signature and the hashes, computes every figure again, and names whatever differs.

Without Upperbound, unpack the bundle. These give the fingerprint, check the signature and check the hashes:

  openssl pkey -pubin -in public-key.pem -outform DER | sha256sum
  openssl pkeyutl -verify -pubin -inkey public-key.pem -rawin -in manifest.json -sigfile manifest.sig
  jq -r '.files[] | "\\(.sha256)  \\(.name)"' manifest.json | sha256sum --check
`;
