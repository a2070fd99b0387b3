import { heldDocuments } from "../../../src/browser/macro/held-documents.ts";
import { hostFor } from "../../../src/macro/hosting/documents.ts";

window.storeOf = (name) => hostFor({ documents: heldDocuments, server: "here" }, name).store;
