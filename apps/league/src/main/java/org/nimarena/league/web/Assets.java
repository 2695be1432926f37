package org.nimarena.league.web;

import java.util.List;
import java.util.Objects;

/** The scripts and styles, which all come from the jar. */
final class Assets {
    private static final String SHARED = "/org/nimarena/pages/";
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/src-min-noconflict/";

    static final List<String> ON_EVERY_PAGE = List.of(
            "theme.css",
            "board.css",
            "mark.css",
            "league.css",
            "term.css",
            "page.js",
            "board.js",
            "htmx.min.js",
            "league.js",
            "live.js");

    private static final List<String> RESOURCES = List.of(
            SHARED + "theme.css",
            SHARED + "board.css",
            SHARED + "viewer.css",
            SHARED + "page.js",
            SHARED + "board.js",
            SHARED + "viewer.js",
            "/org/nimarena/marking/mark.css",
            "league.css",
            "term.css",
            "league.js",
            "live.js",
            "replay.js",
            "picker.js",
            "play.js",
            "workbench.css",
            "editor.js",
            "draft.js",
            "outcome.js",
            "run.js",
            "tabs.js",
            "/META-INF/resources/webjars/htmx.org/2.0.4/dist/htmx.min.js",
            ACE + "ace.js",
            ACE + "ext-searchbox.js",
            ACE + "ext-language_tools.js",
            ACE + "theme-chrome.js",
            ACE + "theme-tomorrow_night_bright.js",
            ACE + "mode-java.js",
            ACE + "mode-python.js",
            ACE + "mode-c_cpp.js");

    private Assets() {}

    static List<Route> routes() {
        return RESOURCES.stream()
                .map(resource -> Route.get(
                        "/assets/" + resource.substring(resource.lastIndexOf('/') + 1),
                        Route.Access.ANYONE,
                        visit -> visit.http()
                                .contentType((resource.endsWith(".css") ? "text/css" : "text/javascript")
                                        + "; charset=utf-8")
                                .header("Cache-Control", "max-age=3600")
                                .result(Objects.requireNonNull(Assets.class.getResourceAsStream(resource), resource))))
                .toList();
    }
}
