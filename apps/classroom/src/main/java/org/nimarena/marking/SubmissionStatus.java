package org.nimarena.marking;

import com.fasterxml.jackson.annotation.JsonValue;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.EnumWords;

/** What became of a submission. */
public enum SubmissionStatus {
    /** Its bot played, however badly. */
    OK,
    /** Its bot plays none of the assignment's variants. */
    DECLINED,
    /** It is the starter, unchanged. */
    STARTER,
    MISSING,
    EMPTY,
    NOT_CODE,
    UNREADABLE,
    TOO_LARGE,
    UNSAFE,
    COMPILE_ERROR,
    /** It doesn't compile as we read it, but may for its author, so a grading gives it no mark. */
    UNKNOWN_ENCODING,
    NEWER_JDK,
    NO_BOT;

    static SubmissionStatus of(SubmissionException.Kind kind) {
        return switch (kind) {
            case MISSING -> MISSING;
            case EMPTY -> EMPTY;
            case NOT_CODE -> NOT_CODE;
            case UNREADABLE -> UNREADABLE;
            case TOO_LARGE -> TOO_LARGE;
            case UNSAFE -> UNSAFE;
            case COMPILE_ERROR -> COMPILE_ERROR;
            case UNKNOWN_ENCODING -> UNKNOWN_ENCODING;
            case NEWER_JDK -> NEWER_JDK;
            case NO_BOT -> NO_BOT;
        };
    }

    /** Whether there are readable files with code that the student may have written. */
    public boolean hasOwnCode() {
        return this == OK || this == DECLINED || this == COMPILE_ERROR || this == UNKNOWN_ENCODING || this == NO_BOT;
    }

    @JsonValue
    public String text() {
        return EnumWords.text(this);
    }
}
