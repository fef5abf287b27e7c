/** What screens use to reach the server. */

export * from "./client";
export * from "./hooks";
export * from "./http";
export * from "./localStore";
export * from "./meeting";
export * from "./protocol";
export * from "./putFile";
export * from "./records";
export * from "./replies";
export * from "./useEdits";
export * from "./useFetch";
export * from "./useQuery";
