// These only hide what would be refused. The server checks every call.

export const mayOperate = (flow) => flow.role === "operator" || mayAdminister(flow);

export const mayAdminister = (flow) => flow.role === "admin";
