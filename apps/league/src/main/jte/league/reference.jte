@param String language
@param java.util.List<org.nimarena.league.workbench.ApiReference.Topic> topics
<div data-language="${language}">
  @for(var topic : topics)
  <h3>${topic.name()}</h3>
  <p>${topic.text()}</p>
  <dl>
    @for(var entry : topic.entries())
    <div data-name="${entry.name()}" data-topic="${topic.name()}"><dt><code>${entry.signature()}</code></dt><dd>${entry.text()}</dd></div>
    @endfor
  </dl>
  @endfor
</div>
