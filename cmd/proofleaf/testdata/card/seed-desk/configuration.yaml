format: proofleaf/configuration/v1
name: seed-desk
purpose: Takes orders for seed.
card:
  version: 0.1.0
  interfaces:
    - {url: "https://seed-desk.orchard.example/agents/seed-desk/a2a/v1", binding: JSONRPC, version: "1.0"}
    - {url: "seed-desk.orchard.example:443", binding: GRPC, version: "1.0", tenant: north-field}
  input_modes: [text/plain]
  output_modes: [text/plain, application/json]
  streaming: true
  skills: [{id: order, name: Order, description: Takes an order., tags: [seed], input_modes: [image/png]}]
  security_schemes:
    key: {apiKeySecurityScheme: {location: header, name: X-Key, description: Ask the office for one.}}
    cert: {mtlsSecurityScheme: {}}
    staff: {openIdConnectSecurityScheme: {openIdConnectUrl: "https://login.orchard.example/.well-known/openid-configuration"}}
    login:
      oauth2SecurityScheme:
        flows:
          authorizationCode: {authorizationUrl: "https://login.orchard.example/a", tokenUrl: "https://login.orchard.example/t", scopes: {order: Place orders}}
  security_requirements: [{schemes: {key: {}, cert: {}}}, {schemes: {login: {list: [order]}}}]
