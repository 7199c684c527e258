package finding

// Rules about the ledger. None can be waived.
var (
	LedgerRecord = define(Rule{ID: "ledger-record", Severity: Error, Title: "A file in the ledger is not a whole record",
		Why: "Records are never edited. A file that does not parse, lacks a signed field or differs from its digest is restored from git."})
	LedgerHistory = define(Rule{ID: "ledger-history", Severity: Error, Title: "A record is missing, or belongs elsewhere",
		Why: "Each record names its parents, its package and its policy by digest. So one that was removed, or brought in from another package or workspace, shows."})
	LedgerAuthority = define(Rule{ID: "ledger-authority", Severity: Error, Title: "A record was not allowed",
		Why: "Replay checks each signature, right, approval and test result by the policy in force for the record, and by every later policy that had not seen it."})
	LedgerConflict = define(Rule{ID: "ledger-conflict", Severity: Error, Title: "Two branches of the ledger contradict each other",
		Why: "One version has two digests, or one policy two successors. A person decides which stands, and drops the other branch's records from the merge."})
	LedgerObject = define(Rule{ID: "ledger-object", Severity: Error, Title: "Content that the ledger keeps is missing or changed",
		Why: "A release is published from the copy under `ledger/objects`, which only `proofleaf dispose` may remove."})
	PolicyPending = define(Rule{ID: "policy-pending", Severity: Warning, Title: "proofleaf.yaml gives more than the recorded policy",
		Why: "A new principal, key or right, or a wider audience, has no effect until `proofleaf policy` has recorded it with others' approval. What narrows has effect at once."})
)
