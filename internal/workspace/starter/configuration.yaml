format: proofleaf/configuration/v1
name: first-agent
visibility: public
purpose: Say here what the agent is for.
provider: Your organisation
limitations:
  - Say here what it does badly, or not at all.
model: your-model
instructions:
  - id: role
    role: system
    authority: developer
    text: You are a helpful assistant.
