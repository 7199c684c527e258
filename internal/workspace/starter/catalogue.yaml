title: Skill catalogue

# An open catalogue: everyone reads everything, as it stands in this folder.
publish: working-tree
defaults:
  visibility: public
  confidentiality: public

# To keep something back:
# rules:
#   - path: skills/drafts
#     visibility: owner
