// Debian 12 and Ubuntu 24.04 ship Node.js 18, which has these two but not yet as globals.
import { File } from "node:buffer";
import { webcrypto } from "node:crypto";

globalThis.File ??= File;
globalThis.crypto ??= webcrypto;
