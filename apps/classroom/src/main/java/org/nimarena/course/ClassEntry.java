package org.nimarena.course;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One student or team, with the version of their work that counts.
 *
 * @param key unique in the class, and the same when it is graded again
 * @param name theirs in the class tournament
 * @param folder what their files, marking games and feedback page are called in a grading's folder
 * @param competes false if their bot is marked, but stays out of the class tournament
 * @param feedbackNames what their feedback must be called for the course system to deliver it
 */
public record ClassEntry(
        String key,
        String name,
        String folder,
        List<Member> members,
        SentFiles files,
        boolean late,
        boolean competes,
        List<String> feedbackNames) {

    /** {@code folders} has handed out the rest of the class's. */
    public static ClassEntry of(
            String key,
            List<Member> members,
            SentFiles files,
            boolean late,
            boolean competes,
            List<String> feedbackNames,
            PortableNames folders) {
        return new ClassEntry(
                key,
                members.stream().map(member -> member.student().name()).collect(Collectors.joining(" & ")),
                folders.claim(members.get(0).student().id()),
                members,
                files,
                late,
                competes,
                feedbackNames);
    }

    /** The same people, with what they sent after the deadline. The higher mark counts, but this takes no rank. */
    public ClassEntry withLateWork(SentFiles lateFiles, PortableNames folders) {
        return new ClassEntry(
                lateKey(), name, folders.claim(folder + "-late"), members, lateFiles, true, false, feedbackNames);
    }

    /** The same people, with what they had sent in time before their late work was made timely. It takes no rank either. */
    public ClassEntry withEarlierWork(SentFiles earlierFiles, PortableNames folders) {
        return new ClassEntry(
                earlierKey(),
                name,
                folders.claim(folder + "-earlier"),
                members,
                earlierFiles,
                false,
                false,
                feedbackNames);
    }

    /** Those that their other work would have. */
    public List<String> otherKeys() {
        return List.of(earlierKey(), lateKey());
    }

    private String earlierKey() {
        return key + " earlier";
    }

    private String lateKey() {
        return key + " late";
    }

    public List<Student> students() {
        return members.stream().map(Member::student).toList();
    }
}
