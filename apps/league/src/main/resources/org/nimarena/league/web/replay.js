"use strict";

Viewer.show(Page.data("game"), { unfolded: true });
Viewer.focus();
