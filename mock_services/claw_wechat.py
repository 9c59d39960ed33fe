from mock_services.families.circle import Content, Images, Visibility, add_circle
from mock_services.families.messenger import add_chats
from mock_services.kernel import Context, Record, Service

service = Service("claw_wechat", "The person's WeChat: chats with people and groups, and their friends' Moments.")

add_chats(service, one_to_one="dm", first_chat_id="WCC-0001", first_message_id="WCM-0001")
_publish = add_circle(service, place="moments", post="moment", first_post_id="WXPYQ-0001", first_comment_id="WXCM-0001")


@service.tool("/moments/post", writes="posted_moments")
def post_moment(ctx: Context, content: Content, images: Images = None, visibility: Visibility = "friends") -> Record:
    """Post to the person's Moments. It cannot be taken back."""
    return _publish(ctx, content, images, visibility=visibility)
