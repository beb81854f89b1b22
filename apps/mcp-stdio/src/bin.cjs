#!/usr/bin/env node
require("node:module").enableCompileCache?.();
import("./main.js");
