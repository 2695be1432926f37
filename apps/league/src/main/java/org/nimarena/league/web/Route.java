package org.nimarena.league.web;

import io.javalin.http.HandlerType;
import java.io.IOException;

/** One address that the server answers. {@link Gate} has let the request in before the handler sees it. */
public record Route(HandlerType method, String path, Access access, Handler handler) {
    /** Who may use a route. */
    public enum Access {
        ANYONE,
        STUDENT,
        /** The instructor and the assistants. */
        STAFF,
        INSTRUCTOR
    }

    /** Answers a request. */
    public interface Handler {
        void handle(Visit visit) throws IOException;
    }

    static Route get(String path, Access access, Handler handler) {
        return new Route(HandlerType.GET, path, access, handler);
    }

    static Route post(String path, Access access, Handler handler) {
        return new Route(HandlerType.POST, path, access, handler);
    }
}
