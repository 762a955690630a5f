import { version } from "../package.json";
import { BUILT_IN_PATTERNS, LOOPBACK_PATTERN } from "./shared/hosts";

/** A public key. It gives the unpacked extension the same id, and so the same pairing, wherever it is loaded from. */
const CHROMIUM_KEY =
  "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAm01lmsv8A3d3mC0l6WUFJUFaS0kjYRRXpOwX7n98+JCrND0I9v/6kFi/8j8gYzVt0fyHMIAsnwqQARhMW3rUo/XQGqQAtNNNwXy1j7e79pAk77hQiB8oThkpRrTZGqPbl/3W/y4xLMKOXFzlhwkmfsD1M+6Clqu1HUxz2ZZIcCCk5hinjuD4zZpZbMiRhe6E3tWDoq5lWIFbM6D1Nv6NbeUJWYNrXsY5z2ZElwdwLPhkMdCKJIvfdmnZku9b4lDjCTGQKIgGgap2TH6QMuLt2G90qH4iDfogyXgD+tKqnfGRdD7s/2QUxiMdknjHWlL1HAUCaqYI0GoHF4e/jQ53DQIDAQAB";

export const ICON_SIZES = [16, 32, 48, 128];

const icons = Object.fromEntries(ICON_SIZES.map((size) => [size, `icons/${size}.png`]));

const common = {
  manifest_version: 3,
  name: "Reticent",
  version,
  description:
    "A spell checker for privacy. It underlines what a draft gives away before you post, and checks it on your own computer.",
  icons,
  action: { default_title: "Reticent", default_popup: "popup.html", default_icon: icons },
  options_ui: { page: "options.html", open_in_tab: true },
  permissions: ["activeTab", "scripting", "storage"],
  host_permissions: [LOOPBACK_PATTERN, ...BUILT_IN_PATTERNS],
  optional_host_permissions: ["*://*/*"],
  content_scripts: [
    {
      matches: BUILT_IN_PATTERNS,
      js: ["content.js"],
      run_at: "document_start",
      all_frames: true,
      match_about_blank: true,
      match_origin_as_fallback: true,
    },
  ],
  // The browser itself then refuses to let the extension reach anything but this computer.
  content_security_policy: { extension_pages: "default-src 'self'; script-src 'self'; connect-src http://127.0.0.1:*" },
};

export const manifests = {
  chromium: {
    ...common,
    minimum_chrome_version: "128",
    background: { service_worker: "background.js" },
    key: CHROMIUM_KEY,
  },
  firefox: {
    ...common,
    background: { scripts: ["background.js"] },
    browser_specific_settings: {
      gecko: {
        id: "{eb401a74-5306-475f-af28-ca902e3ecd58}",
        strict_min_version: "142.0",
        // Mozilla counts handing text to an app on the same computer as sending it.
        data_collection_permissions: { required: ["personalCommunications", "websiteContent"] },
      },
    },
  },
};
